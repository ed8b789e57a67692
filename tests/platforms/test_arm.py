"""Cross builds for aarch64, tested under qemu."""

import os
import shutil
from pathlib import Path

import pytest
from support import SMALL, TOOLS, build, configure, make, need, run, toolkit

pytestmark = pytest.mark.platforms
TOOLCHAIN = ["--toolchain", "cmake/cuda-qt/aarch64.cmake"]


@pytest.fixture
def cross_toolkit(tmp_path):
    """The wheels, laid out as NVIDIA's packages cuda-nvcc and cuda-cross-sbsa are."""
    root, native = tmp_path / "cuda", toolkit("13.0")
    shutil.copytree(native / "bin", root / "bin", copy_function=os.symlink)
    (root / "bin/nvcc").unlink()
    shutil.copy(native / "bin/nvcc", root / "bin")
    (root / "nvvm").symlink_to(native / "nvvm")
    for target, libraries in [("x86_64", native), ("sbsa", TOOLS / "cuda-aarch64/nvidia/cu13")]:
        folder = root / f"targets/{target}-linux"
        folder.mkdir(parents=True)
        (folder / "include").symlink_to(native / "include")
        (folder / "lib").symlink_to(need(libraries / "lib"))
    (root / "include").symlink_to("targets/x86_64-linux/include")
    (root / "lib64").symlink_to("targets/x86_64-linux/lib")
    need("aarch64-linux-gnu-g++")
    need("qemu-aarch64")
    return root


SHARED = {"library_type": "shared", "cuda_runtime": "shared", "separable_compilation": True}


@pytest.mark.parametrize("answers", [{}, SHARED | {"gtest": False}], ids=["default", "shared"])
def test_a_cross_build_is_tested_through_the_emulator(tmp_path, cross_toolkit, answers):
    project = make(tmp_path, **answers, architectures="Jetson AGX Orin")
    googletest = f"-DFETCHCONTENT_SOURCE_DIR_GOOGLETEST={need(Path('/usr/src/googletest'))}"
    options = [googletest, "-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_COMPILE_WARNING_AS_ERROR=ON"]
    folder = build(project, *TOOLCHAIN, *options, env={"CUDAToolkit_ROOT": cross_toolkit})
    assert "ARM aarch64" in run("file", folder / "bin/gpu_demo_app").stdout

    report = run("ctest", "--test-dir", folder, "-V", env={"GPU_DEMO_REQUIRE_GPU": None}).stdout
    emulated = f'qemu-aarch64 "-L" "/usr/aarch64-linux-gnu" "{folder}/bin/gpu_demo_with_gpu"'
    assert f'{emulated} "{folder}/bin/gpu_demo_vecadd_test"' in report
    assert "No kernel ran. No NVIDIA driver" in report


def test_a_toolkit_with_nothing_for_arm(tmp_path, cross_toolkit):
    shutil.rmtree(cross_toolkit / "targets/sbsa-linux")
    project = make(tmp_path, **SMALL)
    for root, package in [(cross_toolkit, "sbsa-13-0"), (toolkit("12.9"), "aarch64-12-9")]:
        refused = configure(project, *TOOLCHAIN, env={"CUDAToolkit_ROOT": root}, status=1)
        assert f"cuda-cross-{package}" in refused.stderr


def test_no_cross_compiler(tmp_path):
    options = [*TOOLCHAIN, "-DCMAKE_CXX_COMPILER=aarch64-none-g++"]
    refused = configure(make(tmp_path, **SMALL), *options, status=1)
    assert "Fix: install g++-aarch64-linux-gnu" in refused.stderr
