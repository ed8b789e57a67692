"""A generated project's Python package, built and installed."""

import shutil
import sys

from support import FIXTURES, cuda_qt, run


def pip(*arguments, **options):
    return run(sys.executable, "-m", "pip", *arguments, **options)


def add_scale(project):
    """An added kernel, with a host side that runs anywhere."""
    printed = cuda_qt("add", "kernel", "scale", cwd=project).text
    shutil.copy(FIXTURES / "scale.cu", project / "kernels")
    return printed


def install(project, *arguments, env=None):
    """Gives the environment in which the package imports."""
    site = project.parent / "site"
    pip("install", "--no-deps", "--target", site, *arguments, project, env=env)
    return {"PYTHONPATH": site}


def run_tests(project, site, *fixtures):
    """Runs the project's own tests, and these files of ours."""
    for name in fixtures:
        shutil.copy(FIXTURES / name, project / f"tests/python/test_{name}")
    return run(sys.executable, "-m", "pytest", "-v", cwd=project, env=site).stdout
