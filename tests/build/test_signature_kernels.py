"""What `add kernel` writes from a signature builds, with no edit and no warning."""

import sys

import pytest
from support import HAS_GPU, SMALL, build, make, need, run, toolkit
from support.kernels import add_kernels, add_real_kernels, random_kernels
from support.python_package import install, run_tests

from cuda_qt_template.evolve.add_kernel import KernelOptions

NO_SAMPLE = SMALL | {"sample": "none"}
STRICT = ("-DCMAKE_COMPILE_WARNING_AS_ERROR=ON", "-DGPU_DEMO_BUILD_BENCHMARKS=ON")


def ctest(folder):
    return run("ctest", "--output-on-failure", cwd=folder).stdout


@pytest.mark.runs_kernels
def test_random_and_plain_kernels_in_a_unity_build(tmp_path):
    """Even without a GPU, each test checks that null pointers are refused."""
    project = make(tmp_path, **SMALL)
    kernels = random_kernels(seed=0, count=3) | {"one": KernelOptions(), "two": KernelOptions()}
    add_kernels(project, kernels)
    said = ctest(build(project, *STRICT, "-DCMAKE_UNITY_BUILD=ON"))
    assert all(f": {name} ." in said for name in kernels)


@pytest.mark.full
@pytest.mark.runs_kernels
@pytest.mark.parametrize("seed", [1, 2])
def test_random_signatures_under_ci_qmake_and_pip(tmp_path, seed):
    project = make(tmp_path, **NO_SAMPLE, qmake=True, python_bindings=True)
    add_kernels(project, random_kernels(seed, 14))
    run("cmake", "--workflow", "--preset", "ci", cwd=project)
    (folder := tmp_path / "qmake").mkdir()
    run(need("qmake6"), project, cwd=folder)
    run("make", cwd=folder)
    site = install(project, "-Ccmake.define.CMAKE_COMPILE_WARNING_AS_ERROR=ON")
    assert ("SKIPPED" in run_tests(project, site)) != HAS_GPU
    run(sys.executable, "-m", "mypy", "--strict", "-p", "gpu_demo", cwd=tmp_path, env=site)


@pytest.mark.full
@pytest.mark.runs_kernels
def test_real_kernels_build(tmp_path):
    project = make(tmp_path, **NO_SAMPLE, cuda_libraries="cufft")
    add_real_kernels(project)
    root = [] if HAS_GPU else [f"-DCUDAToolkit_ROOT={toolkit('12.9')}"]
    assert ": spectrum ." in ctest(build(project, *STRICT, *root))
