"""Kernels really run. These fail, and do not skip, on a machine without a GPU."""

import json
import re

import pytest
from support import FIXTURES, SMALL, build, cuda_qt, edit, make, need, run
from support.python_package import install, run_tests

REQUIRED = {"GPU_DEMO_REQUIRE_GPU": "ON"}


def workflow(project, preset, **options):
    return run("cmake", "--workflow", "--preset", preset, cwd=project, env=REQUIRED, **options)


@pytest.mark.parametrize("library_type", ["static", "shared"])
@pytest.mark.parametrize("separable", [False, True])
def test_passes_and_is_clean_under_the_sanitizer(tmp_path, library_type, separable):
    project = make(tmp_path, library_type=library_type, separable_compilation=separable)
    for preset in ("release", "sanitize"):
        assert "Skipped" not in workflow(project, preset).stdout
    log = (project / "build/sanitize/Testing/Temporary/LastTest.log").read_text()
    assert log.count("ERROR SUMMARY: 0 errors") == 2
    assert "verified" in run(project / "build/release/bin/gpu_demo_app", "--size", 12345).stdout


def test_the_sanitizer_catches_a_write_out_of_bounds(tmp_path):
    project = make(tmp_path, **SMALL)
    edit(project / "kernels/vecadd.cu", "i < first + 4 && i < n;", "i < first + 4 && i <= n;")
    assert "Invalid __global__" in workflow(project, "sanitize", status=8).stdout

    # A stray write alone, which the tests themselves cannot notice.
    edit(project / "kernels/vecadd.cu", "i <= n;", "i < n;")
    stray = "if (n == 1 && first == 0 && aligned) c[1 << 15] = 0;\n  if (aligned &&"
    edit(project / "kernels/vecadd.cu", "if (aligned &&", stray)
    assert "Invalid __global__ write" in workflow(project, "sanitize", status=8).stdout


def test_limits(tmp_path):
    project = make(tmp_path, **SMALL)
    library = build(project, "-DBUILD_TESTING=OFF") / "libgpu_demo.a"
    program = tmp_path / "limits"
    run("nvcc", "-O2", f"-I{project}/include", FIXTURES / "limits.cu", library, "-o", program)
    assert run(program).stdout == "ok\n"


@pytest.mark.parametrize("pointer", "abc")
def test_the_sample_test_catches_an_unchecked_alignment(tmp_path, pointer):
    project = make(tmp_path, **SMALL)
    edit(project / "kernels/vecadd.cu", f"gpu_demo::is_aligned({pointer})", "true")
    assert "misaligned address" in workflow(project, "release", status=8).stdout


@pytest.mark.parametrize("library_type", ["static", "shared"])
def test_python_with_real_array_libraries(tmp_path, library_type):
    project = make(tmp_path, **SMALL, python_bindings=True, library_type=library_type)
    cuda_qt("add", "kernel", "scale", cwd=project)
    site = {**install(project), **REQUIRED, "XLA_PYTHON_CLIENT_PREALLOCATE": "false"}
    assert "SKIPPED" not in run_tests(project, site, "array_libraries.py", "host_arrays.py")


def test_debug_native_and_bench_presets(tmp_path):
    project = make(tmp_path, gtest=False, separable_compilation=True)
    for preset in ("debug", "native"):
        workflow(project, preset)
    assert re.search(r"vecadd on .*% of the peak", workflow(project, "bench").stdout)


def test_the_window(tmp_path):
    project = make(tmp_path, front_end="qt", gtest=False)
    assert re.search(r"window\.run \.+ +Passed", workflow(project, "release").stdout)


def test_qmake(tmp_path):
    project = make(tmp_path, qmake=True, separable_compilation=True)
    (folder := tmp_path / "build").mkdir()
    run(need("qmake6"), project, cwd=folder)
    run("make", cwd=folder)
    assert "verified" in run(folder / "bin/gpu_demo_app").stdout


def test_no_code_for_this_gpu(tmp_path):
    """The program and the doctor agree, both when it runs and when it cannot."""
    capability = run("nvidia-smi", "--query-gpu=compute_cap", "--format=csv,noheader").stdout
    foreign = "80-real" if capability.startswith("7") else "75-real"
    for architectures, status in ((foreign, 1), ("75", 0)):
        project = make(tmp_path / architectures, architectures=architectures, gtest=False)
        app = build(project, "-DBUILD_TESTING=OFF") / "bin/gpu_demo_app"
        assert ("no code for this GPU" in run(app, status=status).stderr) == bool(status)
        checks = json.loads(cuda_qt("doctor", project, "--json", status=status).stdout)
        assert any("ran a kernel" in check["detail"] for check in checks)
        errors = [check["check"] for check in checks if check["status"] == "error"]
        assert errors == ["architectures"] * status
    assert "sees no GPU" in run(app, env={"CUDA_VISIBLE_DEVICES": ""}, status=1).stderr
