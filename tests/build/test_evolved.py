"""Projects build and pass their tests after an update."""

import re
import sys

import pytest
from support import HAS_GPU, SMALL, build, commit, cuda_qt, make, need, run
from support.edited_projects import (
    updated_from_0_1_0,
    updated_from_0_2_0,
    updated_with_bindings_of_0_1_0,
)
from support.histories import History
from support.owner import TYPICAL_EDITS, add_kernel, files_that_were, make_old, update
from support.python_package import add_scale, install, run_tests

full = pytest.mark.full
pytestmark = pytest.mark.runs_kernels
STRICT = "-DCMAKE_COMPILE_WARNING_AS_ERROR=ON"
BENCHMARKS = "-DGPU_DEMO_BUILD_BENCHMARKS=ON"
QUICK = {"architectures": "75"}


def kernel_tests(folder):
    """The names of the GPU tests, which have all passed or, with no GPU, skipped."""
    said = run("ctest", "--test-dir", folder, "--output-on-failure").stdout
    return set(re.findall(rf"#\d+: (\w+) [.* ]+{'Passed' if HAS_GPU else 'Skipped'}", said))


def functions_built_by_qmake(project):
    folder = project.parent / "qmake build"
    folder.mkdir()
    run(need("qmake6"), project, cwd=folder)
    assert "warning" not in run("make", "-j2", cwd=folder).text.lower()
    symbols = run("nm", *folder.glob("lib/libgpu_demo.*")).stdout
    return set(re.findall(r" T gpu_demo_(\w+)", symbols))


@pytest.mark.parametrize(
    ("answers", "sample_stays", "change"),
    [
        ({"qmake": True}, False, {"library_type": "shared"}),
        pytest.param({"separable_compilation": True}, True, {"front_end": "qt"}, marks=full),
        pytest.param({"front_end": "qt", "qmake": True}, True, {"cxx_standard": 20}, marks=full),
    ],
)
def test_a_project_of_0_1_0(tmp_path, answers, sample_stays, change):
    project = updated_from_0_1_0(tmp_path, QUICK | answers, change, sample_stays)
    tests = kernel_tests(build(project, STRICT, BENCHMARKS))
    assert tests >= {"blur", "scale"}
    assert ("vecadd" in tests) == sample_stays
    if "qmake" in answers:
        assert functions_built_by_qmake(project) >= {"blur", "scale"}


@pytest.mark.parametrize(
    ("answers", "change"),
    [
        ({"gtest": False}, {}),
        pytest.param({"front_end": "qt", "sample": "image", "qmake": True}, {}, marks=full),
        pytest.param({"front_end": "qt", "qmake": True}, {"library_type": "shared"}, marks=full),
        pytest.param({"sample": "image"}, {}, marks=full),
    ],
)
def test_a_project_of_0_2_0(tmp_path, answers, change):
    project = updated_from_0_2_0(tmp_path, QUICK | answers, change)
    kernels = {"scale", "blur" if "sample" in answers else "vecadd"}
    assert kernel_tests(build(project, STRICT, BENCHMARKS)) >= kernels
    if "qmake" in answers:
        assert functions_built_by_qmake(project) >= kernels


@full
def test_bindings_that_were_edited_under_0_1_0(tmp_path):
    project = updated_with_bindings_of_0_1_0(tmp_path, **SMALL, library_type="shared")
    add_scale(project)
    site = install(project)
    run(sys.executable, "-c", "import gpu_demo; assert gpu_demo.answer() == 42", env=site)
    tests = run_tests(project, site, "host_arrays.py")
    assert "one-dimensional] PASSED" in tests
    assert "test_in_place_and_into_a_part PASSED" in tests


@full
def test_bindings_that_0_2_0_wrote(tmp_path):
    project = updated_from_0_2_0(tmp_path, SMALL | {"python_bindings": True}, {})
    assert "test_scale.py::test_refuses_another_type PASSED" in run_tests(project, install(project))


@full
def test_a_slug_that_only_0_1_0_allowed(tmp_path):
    project = make_old(tmp_path, "0.1.0", project_slug="current_pool", **QUICK)
    commit(project)
    cuda_qt("update", cwd=project)
    cuda_qt("add", "kernel", "twice", "const float x[n], float y[n]", cwd=project)
    assert kernel_tests(build(project, STRICT)) >= {"vecadd", "twice"}


@pytest.mark.parametrize(
    ("start", "change"),
    [
        (SMALL, {"front_end": "console", "separable_compilation": True, "cuda_runtime": "shared"}),
        pytest.param({"front_end": "qt", "sample": "image"}, {"sample": "none"}, marks=full),
        pytest.param({"sample": "none"}, {"sample": "image", "front_end": "qt"}, marks=full),
        pytest.param(
            {"front_end": "qt", "separable_compilation": True},
            SMALL | {"sample": "none"},
            marks=full,
        ),
    ],
)
def test_a_change_of_mind(tmp_path, start, change):
    project = make(tmp_path, **start | QUICK)
    add_kernel(project, "scale")
    for apply in TYPICAL_EDITS:
        apply(project)
    assert not files_that_were("conflict", update(project, **change))
    assert "scale" in kernel_tests(build(project, STRICT))


@full
@pytest.mark.parametrize("seed", range(8))
def test_the_result_of_a_random_history(tmp_path, seed):
    history = History(tmp_path, seed)
    history.live(steps=7)
    folder = build(history.project, "-DCMAKE_CUDA_ARCHITECTURES=75")
    run("ctest", "--test-dir", folder, "--output-on-failure", "--no-tests=error")
