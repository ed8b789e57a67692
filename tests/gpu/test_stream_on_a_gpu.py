"""The stream sample on a real GPU. The window also needs NVIDIA's OpenGL driver."""

import pytest
from support import SMALL, build, make, run
from support.samples import INTEROP, STREAM_CASES, THREAD_CASES, x_server

STREAM = SMALL | {"sample": "stream", "architectures": "native"}


@pytest.fixture(scope="module")
def console(tmp_path_factory):
    project = make(tmp_path_factory.mktemp("console"), **STREAM | {"front_end": "console"})
    return build(project, STREAM_CASES) / "bin"


@pytest.mark.parametrize("tool", ["memcheck", "racecheck", "initcheck", "synccheck"])
def test_the_kernel_is_right_and_clean(console, tool):
    sanitizer = ["compute-sanitizer", "--error-exitcode=9", f"--tool={tool}"]
    run(*sanitizer, console / "gpu_demo_colorize_test")


def test_a_run_is_right_and_leaks_nothing(console):
    sanitizer = ["compute-sanitizer", "--error-exitcode=9", "--leak-check=full"]
    assert "verified" in run(*sanitizer, console / "gpu_demo_app", "--frames", 50).stdout


@pytest.mark.parametrize("case", [*THREAD_CASES, "bad_address"])
def test_the_queue_and_its_threads(console, case):
    run(console / "gpu_demo_stream_cases", case)


@pytest.fixture(scope="module")
def window_test(tmp_path_factory):
    project = make(tmp_path_factory.mktemp("window"), **STREAM | {"front_end": "qt"})
    return build(project) / "bin/gpu_demo_colorize_window_test"


@pytest.mark.parametrize(("opengl", "path"), [("nvidia", INTEROP), ("mesa", "cannot share")])
def test_the_window_matches_the_reference(window_test, opengl, path):
    with x_server() as display:
        assert path in run(window_test, env=display | {"__GLX_VENDOR_LIBRARY_NAME": opengl}).stdout
