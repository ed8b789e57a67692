"""The package, installed outside the checkout."""

import glob
import os
import shutil
import sys

import pytest
from support import EVERYTHING, REPO, SMALL, build, git_in, make, need, run, tree

from cuda_qt_template import __version__

full = pytest.mark.full


def python(version):
    pyenv = glob.glob(os.path.expanduser(f"~/.pyenv/versions/{version}.*/bin/python"))
    return pyenv[0] if pyenv else need(f"python{version}")


@pytest.mark.parametrize(
    ("source", "installer", "version"),
    [
        ("wheel", "pip", None),
        pytest.param("sdist", "uv", "3.10", marks=full),
        pytest.param("git", "pip", "3.12", marks=full),
        pytest.param("git", "uv", "3.13", marks=full),
    ],
)
def test_installed(tmp_path, clone, source, installer, version):
    requirement = f"git+file://{clone}"
    if source != "git":
        # With no flag, the wheel is built from the sdist.
        run(sys.executable, "-m", "build", "-o", tmp_path / "dist", REPO)
        (requirement,) = tmp_path.glob("dist/*.whl" if source == "wheel" else "dist/*.tar.gz")
    run(python(version) if version else sys.executable, "-m", "venv", tmp_path / "venv")
    programs = tmp_path / "venv/bin"
    if installer == "pip":
        run(programs / "pip", "install", requirement)
    else:
        run(need("uv"), "pip", "install", "--python", programs / "python", requirement)

    for name, answers in (("everything", EVERYTHING), ("small", SMALL)):
        pairs = [f"{key}={value}" for key, value in answers.items()]
        run(programs / "cuda-qt", "new", "--no-input", *pairs, "-o", name, cwd=tmp_path)
        assert tree(tmp_path / name) == tree(make(tmp_path / f"expected {name}", **answers).parent)
    run("ctest", "--test-dir", build(tmp_path / "small/gpu_demo"), "--no-tests=error")
    run(programs / "cuda-qt", "explain", stdin="No CUDA toolset found.", cwd=tmp_path)
    run(programs / "cuda-qt", "matrix", "list", cwd=tmp_path)
    assert "compiled, linked" in run(programs / "cuda-qt", "doctor", cwd=tmp_path).stdout


def test_from_a_clone_with_only_python(tmp_path, clone):
    command = [sys.executable, clone / "scripts/cuda-qt"]
    answers = [f"{key}={value}" for key, value in SMALL.items()]
    first = run(*command, "new", "--build", "--no-input", *answers, cwd=clone)
    assert "100% tests passed" in first.stderr
    assert not git_in(clone, "status", "--porcelain").stdout

    # Later runs need no index, and a user's file with a library's name does no harm.
    (tmp_path / "yaml.py").write_text("raise SystemExit(9)")
    later = {"cwd": tmp_path, "env": {"PIP_NO_INDEX": "1"}}
    assert run(*command, "--version", **later).text == f"cuda-qt {__version__}\n"
    run(*command, "new", "--no-input", "front_end=gtk", status=2, **later)
    moved = shutil.move(clone, tmp_path / "moved")
    assert __version__ in run(sys.executable, moved / "scripts/cuda-qt", "--version").stdout


@full
def test_a_clone_that_cannot_reach_an_index(clone):
    offline = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": None}
    said = run(sys.executable, clone / "scripts/cuda-qt", "doctor", env=offline, status=1).stderr
    assert said.endswith("fix: check the network and pip's settings\n")


def test_the_oldest_cookiecutter_alone_is_enough(tmp_path):
    run(need("uv"), "venv", "--python", sys.executable, tmp_path / "venv")
    run("uv", "pip", "install", "--python", tmp_path / "venv/bin/python", "cookiecutter==2.6.0")
    run(tmp_path / "venv/bin/cookiecutter", REPO, "--no-input", "gtest=false", cwd=tmp_path)
    shutil.rmtree(tmp_path / "venv")
    assert tree(tmp_path / "gpu_demo") == tree(make(tmp_path / "expected", gtest=False))
