"""Writes a manylinux wheel to dist/. It holds the libraries that it links, but never the driver.

Arguments go to `pip wheel`, such as -Ccmake.define.CMAKE_CUDA_ARCHITECTURES=90.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

PROJECT = Path(__file__).resolve().parents[3]
# These must match the kernel module of the machine that runs the wheel.
DRIVER = ("libcuda.so*", "libnvcuvid.so*", "libnvidia-*", "libnvoptix.so*")


def python(*arguments: object, **environment: str) -> None:
    command = [sys.executable, "-m", *map(str, arguments)]
    if subprocess.call(command, env={**os.environ, **environment}):
        sys.exit(f"No wheel was written: {arguments[0]} {arguments[1]} failed, as it says above.")


if sys.platform != "linux":
    sys.exit("manylinux wheels are made on Linux. Here, run: pip wheel --no-deps -w dist .")

with TemporaryDirectory() as folder:
    tools = Path(folder, "tools")
    python("pip", "install", "--quiet", "--target", tools, "auditwheel>=6.4", "patchelf")
    python("pip", "wheel", "--no-deps", "--wheel-dir", folder, *sys.argv[1:], PROJECT)
    (wheel,) = Path(folder).glob("*.whl")
    options = [f"--wheel-dir={PROJECT / 'dist'}", *(f"--exclude={name}" for name in DRIVER)]
    path = f"{tools / 'bin'}:{os.environ['PATH']}"
    python("auditwheel", "repair", *options, wheel, PYTHONPATH=str(tools), PATH=path)
