"""What the samples' tests need: a display, and a GPU where there is none."""

import fcntl
import os
import subprocess
from contextlib import contextmanager
from types import SimpleNamespace

from support import FIXTURES, make, need, run, toolkit

DRIVER = f"-DCMAKE_PROJECT_INCLUDE={FIXTURES / 'window/add_blur_driver.cmake'}"
STREAM_CASES = f"-DCMAKE_PROJECT_INCLUDE={FIXTURES / 'stream/add_cases.cmake'}"
THREAD_CASES = ["order", "large", "drop", "failure", "size", "source_fails", "newest", "stop"]
QT_5 = "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON"
NO_KEYWORDS = "-DCMAKE_CXX_FLAGS=-DQT_NO_KEYWORDS"  # as a program that includes Python.h needs
NO_DISPLAY = {"DISPLAY": None, "WAYLAND_DISPLAY": None, "QT_QPA_PLATFORM": None}
OFFSCREEN = {"QT_QPA_PLATFORM": "offscreen"}
INTEROP = "CUDA-OpenGL interop"
# Both are shared, so that a preloaded library can take their place.
REPLACEABLE = {"library_type": "shared", "cuda_runtime": "shared"}


def gpu_on_the_cpu(project, kernel="blur"):
    """The environment in which the project's programs run its kernel on the CPU."""
    library = project.parent / "gpu_on_the_cpu.so"
    folders = [project, project / "include", project / "src", toolkit("13.5") / "include"]
    options = ["-std=gnu++17", "-O2", "-shared", "-fPIC", *(f"-I{folder}" for folder in folders)]
    options += [f'-DKERNEL="kernels/{kernel}.cu"'] if kernel else []
    draft = library.with_suffix(".draft")  # another of pytest's workers may be using the library
    run("c++", *options, FIXTURES / "gpu_on_the_cpu.cpp", "-lGL", "-o", draft)
    draft.replace(library)
    preload = {"LD_PRELOAD": library.name, "LD_LIBRARY_PATH": library.parent}  # takes spaces
    return preload | {"GPU_DEMO_REQUIRE_GPU": "ON", "LC_ALL": "C.UTF-8"}


def built_once(tmp_path_factory, name, kernel, answers, *options):
    """A project under the `ci` preset, which all of pytest's workers share."""
    root = tmp_path_factory.getbasetemp()
    folder = (root.parent if "PYTEST_XDIST_WORKER" in os.environ else root) / name
    folder.mkdir(exist_ok=True)
    project = folder / "gpu_demo"
    with open(folder / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not project.exists():
            make(folder, **answers)
            root_option = f"-DCUDAToolkit_ROOT={toolkit('13.5')}"
            run("cmake", "--preset", "ci", root_option, *options, cwd=project)
        run("cmake", "--build", "--preset", "ci", cwd=project)
        gpu = gpu_on_the_cpu(project, kernel)
    return SimpleNamespace(project=project, bin=project / "build/ci/bin", gpu=gpu)


def qmake(command, project):
    """Builds with no warning, and returns the program."""
    folder = project.parent / "qmake build"
    folder.mkdir(exist_ok=True)
    run(need(command[0]), *command[1:], project, cwd=folder, env={"CUDA_PATH": toolkit("13.5")})
    assert "warning" not in run("make", "-j2", cwd=folder).text.lower()
    return folder / "bin/gpu_demo_app"


@contextmanager
def x_server():
    """The environment of a display of our own."""
    reader, writer = os.pipe()
    command = [need("Xvfb"), "-displayfd", str(writer), "-noreset", "-nolisten", "tcp"]
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        os.close(writer)
        try:
            with open(reader) as pipe:
                number = pipe.readline().strip()
            assert number, "Xvfb did not start"
            yield {"DISPLAY": f":{number}", "QT_QPA_PLATFORM": "xcb"}
        finally:
            server.terminate()
