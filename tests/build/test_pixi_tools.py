"""pixi's environments. If one cannot be solved, none can be installed."""

import pytest
from support import SMALL, make, need, run

from cuda_qt_template.facts.toolkits import toolkits

pytestmark = pytest.mark.full


@pytest.mark.parametrize(
    "toolkit", [t for t in toolkits() if t.conda], ids=lambda t: str(t.version)
)
def test_every_release_solves(tmp_path, toolkit):
    project = make(tmp_path, cuda_version=str(toolkit.version), front_end="qt")
    run(need("pixi"), "lock", cwd=project)
    locked = (project / "pixi.lock").read_text()
    assert f"/cuda-nvcc-{toolkit.version}." in locked


def test_the_tools_are_found(tmp_path):
    project = make(tmp_path, **SMALL, cuda_version="12.6")
    bare = {"PATH": "/usr/bin:/bin", "CMAKE_CXX_COMPILER_LAUNCHER": None}
    tools = [need("pixi"), "run", "-e", "tools"]
    run(*tools, "cuda-gdb", "--version", cwd=project, env=bare)
    for preset in ("profile", "sanitize"):  # each stops if its tool is missing
        run(*tools, "cmake", "--preset", preset, cwd=project, env=bare)


@pytest.mark.parametrize("sample", ["vecadd", "image", "stream"])
def test_the_newest_packages_build_each_sample(tmp_path, sample):
    """There is no lock file, so this has the newest Qt, CMake, GoogleTest and Python."""
    extras = {"qmake": True, "python_bindings": True} if sample == "image" else {}
    project = make(tmp_path, architectures="75", front_end="qt", sample=sample, **extras)
    bare = {"PATH": "/usr/bin:/bin"}
    bare |= {f"CMAKE_{language}_COMPILER_LAUNCHER": None for language in ("C", "CXX", "CUDA")}
    pixi = [need("pixi"), "run"]
    run(*pixi, "configure", "-DCMAKE_COMPILE_WARNING_AS_ERROR=ON", cwd=project, env=bare)
    for task in ["test", *(["build-qmake", "test-python"] if extras else [])]:
        run(*pixi, task, cwd=project, env=bare, timeout=1800)
