"""The stream sample, with its kernel run on the CPU and its OpenGL by Mesa."""

import re
import shlex
import shutil

import pytest
from support import HAS_GPU, SMALL, commit, cuda_qt, edit, make, run
from support.python_package import install, run_tests
from support.samples import (
    INTEROP,
    NO_DISPLAY,
    NO_KEYWORDS,
    OFFSCREEN,
    QT_5,
    REPLACEABLE,
    STREAM_CASES,
    THREAD_CASES,
    built_once,
    gpu_on_the_cpu,
    qmake,
    x_server,
)

STREAM = SMALL | REPLACEABLE | {"sample": "stream", "project_slug": "gpu_demo"}
CONSOLE = STREAM | {"front_end": "console"}
WINDOW = STREAM | {"front_end": "qt"}
SHORT_RUN = ["--width", 40, "--height", 30, "--rate", 0, "--frames", 40]
THREAD_SANITIZER = "-DCMAKE_CXX_FLAGS=-fsanitize=thread -g"


@pytest.fixture(scope="module")
def console(tmp_path_factory):
    return built_once(tmp_path_factory, "stream-console", "colorize", CONSOLE, STREAM_CASES)


def counts_in(output):
    """Received, processed and lost, from the last status line."""
    pattern = r"Received (\d+)  \|  Processed (\d+)  \|  Shown \d+  \|  Lost (\d+)  \|  Delay"
    return tuple(map(int, re.findall(pattern, output)[-1]))


def test_passes_its_own_tests(console):
    assert "100% tests passed" in run("ctest", "--preset", "ci", cwd=console.project).stdout
    run(console.bin / "gpu_demo_colorize_test", env=console.gpu)


def test_the_pipeline_has_the_interface_that_add_kernel_writes(tmp_path):
    sample = make(tmp_path / "sample", sample="stream", python_bindings=True)
    added = make(tmp_path / "added", sample="none", python_bindings=True)
    commit(added)
    header = "include/gpu_demo/colorize.h"
    command = (sample / header).read_text().splitlines()[0].removeprefix("/* cuda-qt ")
    cuda_qt(*shlex.split(command), cwd=added)

    def without_comments(path):
        return re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.S)

    for name in (header, "python/colorize_binding.cpp", "python/gpu_demo/_colorize.py"):
        assert without_comments(sample / name) == without_comments(added / name)


@pytest.mark.parametrize("case", [*THREAD_CASES, "memory"])
def test_the_queue_and_its_threads(console, case):
    run(console.bin / "gpu_demo_stream_cases", case, env=console.gpu, timeout=120)


def test_the_source_waits_unless_it_is_told_to_drop(console):
    waiting = run(console.bin / "gpu_demo_app", *SHORT_RUN, env=console.gpu).stdout
    assert counts_in(waiting) == (40, 40, 0)
    assert "40 frames of 40 x 30: verified" in waiting

    flood = [*SHORT_RUN, "--frames", 5000, "--drop"]
    dropping = run(console.bin / "gpu_demo_app", *flood, env=console.gpu).stdout
    received, processed, lost = counts_in(dropping)
    assert received == processed + lost == 5000
    assert lost > 0
    assert "verified" in dropping


def test_a_gpu_error_ends_the_run_and_counts_what_was_lost(console):
    broken = console.gpu | {"FAIL_LAUNCH": 7}
    result = run(console.bin / "gpu_demo_app", *SHORT_RUN, env=broken, status=1)
    received, processed, lost = counts_in(result.stdout)
    assert (processed, lost) == (6, received - 6)
    assert "illegal memory access" in result.stderr


def test_with_no_gpu_or_too_small_a_one(console):
    app = console.bin / "gpu_demo_app"
    problem = run(app, env={"CUDA_VISIBLE_DEVICES": ""}, status=1).stderr
    assert "No NVIDIA driver" in problem or "sees no GPU" in problem
    assert "memory" in run(app, env=console.gpu | {"GPU_MIB": 1}, status=1).stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--width 0", "from 1 to 8192, not '0'"),
        ("--height 8193", "from 1 to 8192"),
        ("--rate 29.97", "whole number"),
        ("--frames", "whole number"),
        ("--fast", "Unknown option --fast"),
    ],
)
def test_refusals(console, arguments, message):
    assert message in run(console.bin / "gpu_demo_app", *arguments.split(), status=2).stderr


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("    average[i] = mean;", "    average[i] = value;", "frame 2: its colours"),
        ("most = max(most, value)", "most = value", "its minimum or maximum"),
    ],
    ids=["state", "range"],
)
def test_a_wrong_kernel_is_caught(console, tmp_path, old, new, message):
    project = shutil.copytree(console.project, tmp_path / "copy", ignore=lambda *_: ["build"])
    edit(project / "kernels/colorize.cu", old, new)
    wrong = gpu_on_the_cpu(project, "colorize")
    assert message in run(console.bin / "gpu_demo_app", *SHORT_RUN, env=wrong, status=1).stderr
    run(console.bin / "gpu_demo_colorize_test", env=wrong, status=1)


@pytest.mark.full
def test_the_threads_are_clean_under_thread_sanitizer(tmp_path_factory):
    options = [STREAM_CASES, THREAD_SANITIZER]
    sample = built_once(tmp_path_factory, "stream-tsan", "colorize", CONSOLE, *options)
    run(sample.bin / "gpu_demo_stream_cases", *THREAD_CASES, env=sample.gpu)
    run(sample.bin / "gpu_demo_app", *SHORT_RUN, env=sample.gpu)
    run(sample.bin / "gpu_demo_app", *SHORT_RUN, env=sample.gpu | {"FAIL_LAUNCH": 7}, status=1)


@pytest.fixture(scope="module", params=[6, 5])
def window(request, tmp_path_factory):
    options = [STREAM_CASES, NO_KEYWORDS] + ([QT_5] if request.param == 5 else [])
    return built_once(tmp_path_factory, f"stream-qt{request.param}", "colorize", WINDOW, *options)


@pytest.mark.full
@pytest.mark.parametrize(
    ("machine", "path"),
    [({}, INTEROP), ({"NO_INTEROP": 1, "QT_SCALE_FACTOR": 2}, "cannot share a texture")],
    ids=["interop", "host"],
)
def test_the_window_matches_the_reference(window, machine, path):
    with x_server() as display:
        machine = window.gpu | display | machine | {"__GLX_VENDOR_LIBRARY_NAME": "mesa"}
        output = run(window.bin / "gpu_demo_colorize_window_test", env=machine).stdout
    assert path in output
    assert " 0 skipped" in output


@pytest.mark.full
def test_the_window_needs_no_display_for_its_tests_or_its_version(window):
    assert "100% tests passed" in run("ctest", "--preset", "ci", cwd=window.project).stdout
    run(window.bin / "gpu_demo_colorize_window_test", env=window.gpu | OFFSCREEN)
    assert "Toolkit: CUDA" in run(window.bin / "gpu_demo_app", "--version", env=NO_DISPLAY).stdout


@pytest.mark.full
def test_the_window_says_why_the_gpu_failed_and_can_start_again(window):
    program = window.bin / "gpu_demo_run_window"
    no_gpu = run(program, env=OFFSCREEN | {"CUDA_VISIBLE_DEVICES": ""}).stdout
    assert "No NVIDIA driver" in no_gpu or "sees no GPU" in no_gpu

    broken = run(program, env=window.gpu | OFFSCREEN | {"FAIL_LAUNCH": 30}).stdout
    received, processed, lost = counts_in(broken)
    assert (processed, lost) == (29, received - 29)
    assert "illegal memory access" in broken
    assert "[Start]" in broken
    assert "[Stop]" not in broken


@pytest.mark.full
@pytest.mark.parametrize("front_end", ["console", "qt"])
def test_qmake(tmp_path, front_end):
    project = make(tmp_path / "a folder", **STREAM | {"front_end": front_end}, qmake=True)
    app = qmake(["qmake6"], project)
    assert "stream of frames" in run(app, "--help", env=NO_DISPLAY).stdout
    if front_end == "console":
        assert "verified" in run(app, *SHORT_RUN, env=gpu_on_the_cpu(project, "colorize")).stdout


@pytest.mark.full
@pytest.mark.runs_kernels
def test_python(tmp_path):
    project = make(tmp_path, **SMALL, sample="stream", python_bindings=True)
    outcome = "PASSED" if HAS_GPU else "SKIPPED"
    assert f"running_average[numpy] {outcome}" in run_tests(project, install(project))
