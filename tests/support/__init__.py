"""Real tools, and running things."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from cuda_qt_template.answers.check import accept
from cuda_qt_template.render.generate import generate
from scripts.install_tools import TOOLS
from support import detection

REPO = Path(__file__).resolve().parents[2]
FIXTURES = REPO / "tests/fixtures"
HAS_GPU = shutil.which("nvidia-smi") is not None
NO_GPU_STATUS = 77

# The quickest project to build, for tests that are about something else.
SMALL = {"architectures": "75", "gtest": False, "front_end": "none"}
EVERYTHING = {
    "front_end": "qt",
    "library_type": "shared",
    "separable_compilation": True,
    "cuda_libraries": "cublas cufft curand cusolver cusparse npp nvrtc nvml driver",
    "python_bindings": True,
    "qmake": True,
}
HOSTILE_TEXT = r"""It's "q" \n\ $x ${y} $<z> @v@ a;b #1 <&> */ /* %1 %s `t` [[w]] 图像 🚀 end\\"""


def need(tool):
    """A program or a path. Its absence skips the test, except in CI."""
    found = tool if isinstance(tool, Path) else shutil.which(tool)
    if not found or not Path(found).exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {tool}: see docs/tested.md")
    return Path(found)


def toolkit(version):
    folder = TOOLS / f"cuda-{version}"
    return need(folder / "nvidia/cu13" if version.startswith("13") else folder)


def oldest_cmake():
    return need(TOOLS / "cmake-oldest/cmake/data/bin/cmake")


def too_new_gcc():
    return need(TOOLS / "gcc-15/bin/x86_64-conda-linux-gnu-g++")


def run(*command, cwd=None, env=None, status=0, stdin="", timeout=900):
    """Runs a command and checks its status (None takes any). `.text` is all that it printed."""
    merged = {**os.environ, **(env or {})}
    result = subprocess.run(
        [str(part) for part in command],
        cwd=cwd,
        env={name: str(value) for name, value in merged.items() if value is not None},
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=timeout,
    )
    result.text = result.stdout + result.stderr
    assert status is None or result.returncode == status, result.text[-6000:]
    return result


def cuda_qt(*arguments, **options):
    result = run(sys.executable, "-m", "cuda_qt_template", *arguments, **options)
    assert "Traceback" not in result.stderr, result.stderr
    return result


def home_in(folder):
    return {"HOME": folder, "USERPROFILE": folder}


def cookiecutter(*arguments, template=REPO, **options):
    return run(sys.executable, "-m", "cookiecutter", template, *arguments, **options)


def make(parent, **answers):
    return generate(accept(answers).project, Path(parent))


def configure(source, *arguments, build=None, cmake="cmake", **options):
    build = build or source / "build/test"
    return run(need(cmake), "-G", "Ninja", "-S", source, "-B", build, *arguments, **options)


def build(source, *arguments, folder=None, cmake="cmake", env=None):
    folder = folder or source / "build/test"
    if not folder.exists() and detection.is_usual(source, arguments, env):
        detection.prepare(folder, need(cmake), arguments)
    configure(source, *arguments, build=folder, cmake=cmake, env=env)
    run(cmake, "--build", folder, env=env)
    return folder


def run_kernel_program(program, **options):
    """The program must load and reach CUDA; on a GPU it must also get the right result."""
    return run(program, status=0 if HAS_GPU else NO_GPU_STATUS, **options)


def tree(folder):
    """Every file's bytes, and every folder."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in sorted(folder.rglob("*"))
    }


def git_in(folder, *arguments, **options):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    return run(need("git"), *identity, *arguments, cwd=folder, **options)


def commit(folder):
    git_in(folder, "init", "-q")
    git_in(folder, "add", "-A")
    git_in(folder, "commit", "--allow-empty", "-qm", "Commit")


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text, f"{old!r} is not in {path}"
    path.write_text(text.replace(old, new), "utf-8", newline="\n")


def script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return path
