"""What the samples' tests need: a display, and a GPU where there is none."""

import os
import subprocess
from contextlib import contextmanager

from support import FIXTURES, need, run, toolkit

DRIVER = f"-DCMAKE_PROJECT_INCLUDE={FIXTURES / 'window/add_blur_driver.cmake'}"
# Both are shared, so that a preloaded library can take their place.
REPLACEABLE = {"library_type": "shared", "cuda_runtime": "shared"}


def gpu_on_the_cpu(project, kernel="blur"):
    """The environment in which the project's programs run its kernel on the CPU."""
    library = project.parent / "gpu_on_the_cpu.so"
    folders = [project, project / "include", project / "src", toolkit("13.5") / "include"]
    options = ["-std=gnu++17", "-O2", "-shared", "-fPIC", *(f"-I{folder}" for folder in folders)]
    options.append(f'-DKERNEL="kernels/{kernel}.cu"')
    run("c++", *options, FIXTURES / "gpu_on_the_cpu.cpp", "-lGL", "-o", library)
    preload = {"LD_PRELOAD": library.name, "LD_LIBRARY_PATH": library.parent}  # takes spaces
    return preload | {"GPU_DEMO_REQUIRE_GPU": "ON", "LC_ALL": "C.UTF-8"}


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
