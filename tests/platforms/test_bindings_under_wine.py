"""The bindings in Windows' Python, with NVIDIA's own DLL and no driver. MinGW builds them."""

import pytest
from support import SMALL, TOOLS, make, need, run
from support.python_package import pip
from support.wine import PYTHON, windows_path, windows_python

pytestmark = pytest.mark.platforms

SCRIPT = """
import gpu_demo
try:
    gpu_demo.device_count()
except gpu_demo.CudaError as error:
    print(error)
"""


def test_the_package_finds_the_runtime_and_says_that_there_is_no_driver(tmp_path):
    project = make(tmp_path, **SMALL, sample="none", python_bindings=True)
    package, shared = project / "python/gpu_demo", project / "cmake/cuda-qt/python"
    header = (shared / "bindings.hpp.in").read_text().replace("@PROJECT_NAME@", "gpu_demo")
    (project / "python/bindings.hpp").write_text(header)
    module = (shared / "_kernels.py.in").read_text().replace("@imports@", "").replace("@names@", "")
    (package / "_kernels.py").write_text(module)

    wheel = need(TOOLS / "cuda-windows/nvidia/cu13")
    runtime = tmp_path / "toolkit/bin/x64/cudart64_13.dll"  # where NVIDIA's installer puts it
    runtime.parent.mkdir(parents=True)
    runtime.symlink_to(next(wheel.rglob(runtime.name)))
    pip("install", "--target", tmp_path, "nanobind")
    nanobind = tmp_path / "nanobind"
    headers = (nanobind, nanobind / "ext/robin_map", wheel, PYTHON.parent, project)
    run(
        need("x86_64-w64-mingw32-g++-posix"),
        *("-std=c++17", "-shared", "-static", "-Wa,-mbig-obj", "-DMS_WIN64"),
        *(f"-I{folder}/include" for folder in headers),
        f"-I{shared}",
        *("python/bindings.cpp", "src/device.cpp", "src/status.cpp"),
        nanobind / "src/nb_combined.cpp",
        *(runtime, *PYTHON.parent.glob("python3?*.dll"), "-o", package / "_core.pyd"),
        cwd=project,
    )

    toolkit = {"CUDA_PATH": windows_path(tmp_path / "toolkit")}
    printed = windows_python("-c", SCRIPT, cwd=package.parent, env=toolkit).stdout
    assert "No NVIDIA driver is installed" in printed
