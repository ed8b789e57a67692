import os
import shutil
import sys
from pathlib import Path

import pytest
from hypothesis import settings
from support import HAS_GPU, REPO, TOOLS, commit, need
from support.python_package import pip

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=100
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name in ("build", "gpu"):
            item.add_marker(pytest.mark.build)
        if item.path.parent.name == "gpu":
            item.add_marker(pytest.mark.gpu)


@pytest.fixture(scope="session", autouse=True)
def environment(tmp_path_factory):
    """The installed tools, and none of the developer's own settings."""
    home = tmp_path_factory.mktemp("cookiecutter")
    (home / "config").write_text(f"replay_dir: {home}/replay\ncookiecutters_dir: {home}/clones\n")
    folders = [
        TOOLS / "cmake-newest/cmake/data/bin",
        Path(sys.executable).parent,
        os.environ["PATH"],
        TOOLS / "cmake-newest/bin",
        TOOLS / "cuda-13.5/nvidia/cu13/bin",
        TOOLS / "programs/bin",
    ]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", os.pathsep.join(map(str, folders)))
        patch.setenv("COOKIECUTTER_CONFIG", str(home / "config"))
        for name in ("CUDACXX", "CUDAHOSTCXX", "CUDAARCHS", "CUDA_PATH", "CUDAToolkit_ROOT"):
            patch.delenv(name, raising=False)
        if HAS_GPU:
            patch.setenv("GPU_DEMO_REQUIRE_GPU", "ON")
        if shutil.which("ccache"):
            # Most tests compile the same code in different folders.
            for language in ("C", "CXX", "CUDA"):
                patch.setenv(f"CMAKE_{language}_COMPILER_LAUNCHER", "ccache")
            # By included files: nvcc's preprocessor output holds only the device's side of a file.
            patch.setenv("CCACHE_DEPEND", "1")
            patch.setenv("CCACHE_DIR", str(TOOLS / "ccache"))
            patch.setenv("CCACHE_BASEDIR", str(tmp_path_factory.getbasetemp()))
        yield


@pytest.fixture
def clone(tmp_path):
    """A git repository of the working tree, uncommitted changes included."""
    folder = tmp_path / "template"
    for name in ("features", "hooks", "scripts", "src", "{{cookiecutter.project_slug}}"):
        shutil.copytree(REPO / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in (
        "cookiecutter.json",
        "template_loader.py",
        "pyproject.toml",
        "README.md",
        ".gitignore",
    ):
        shutil.copy(REPO / name, folder)
    commit(folder)
    return folder


@pytest.fixture
def git():
    need("git")


@pytest.fixture(scope="session")
def backend(tmp_path_factory):
    """A Python package's build requirements in one place, so that ccache compiles nanobind once."""
    folder = tmp_path_factory.mktemp("backend")
    pip("install", "--target", folder, "nanobind", "scikit-build-core")
    return {"PYTHONPATH": folder, "CMAKE_PREFIX_PATH": folder}
