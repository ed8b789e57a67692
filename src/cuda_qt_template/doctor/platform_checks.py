"""Traps that belong to one kind of machine."""

import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from ..facts.toolkits import Version
from ..host.machine import Installation
from ..host.processes import ask
from ..host.shell import set_variable
from ..host.system import System
from .checks import Check

_X64_PROMPT = 'open the "x64 Native Tools Command Prompt" from the Start menu, and work there'
_FIRST_FOR_ARM = Version(13, 4)


def windows_checks(toolkit: Installation | None) -> Iterator[Check]:
    cl = shutil.which("cl")
    # The banner is translated, but its first line keeps the version and the target.
    pattern = r"(?m)^(?=.*\b(19\.[0-9]+)).*\b(x64|x86|ARM64)\b"
    banner = re.search(pattern, ask(cl).text[:1000]) if cl else None
    if not cl:
        yield Check("host compiler", "error", "cl.exe is not on PATH", _X64_PROMPT)
    elif not banner:
        yield Check("host compiler", "error", f"{cl} does not answer like MSVC", _X64_PROMPT)
    elif banner[2] == "x86":
        detail = "cl.exe builds for x86, and CUDA needs a 64-bit target"
        yield Check("host compiler", "error", detail, _X64_PROMPT)
    elif banner[2] == "ARM64" and toolkit and toolkit.version and toolkit.version < _FIRST_FOR_ARM:
        detail = f"cl.exe builds for ARM64, which CUDA {toolkit.version} cannot"
        fix = f"install CUDA {_FIRST_FOR_ARM} or later; or, on an x64 machine, {_X64_PROMPT}"
        yield Check("host compiler", "error", detail, fix)
    else:
        yield Check("host compiler", "ok", f"MSVC {banner[1]} for {banner[2]} at {cl}")

    for variable, names in (("CXX", ("c++", "g++")), ("CC", ("cc", "gcc"))):
        if not os.environ.get(variable) and (mingw := _found_before_cl(names)):
            detail = f"CMake would pick MinGW ({mingw}), which nvcc cannot use"
            fix = "put cl.exe's folder before it on PATH, or set both CC and CXX to cl"
            yield Check("mingw", "warning", detail, fix)
            break
    if not toolkit:
        return
    root = toolkit.nvcc.parents[1]
    if not os.environ.get("CUDA_PATH"):
        detail = "CUDA_PATH is not set, and the Visual Studio presets read it"
        yield Check("CUDA_PATH", "warning", detail, set_variable("CUDA_PATH", root))
    if any(root.glob("extras/visual_studio_integration/MSBuildExtensions/CUDA *.props")):
        yield Check("visual studio", "ok", "the toolkit has its Visual Studio integration")
    else:
        fix = 'rerun the CUDA installer with "Visual Studio Integration", or use the Ninja presets'
        yield Check("visual studio", "warning", f"{root} has no Visual Studio integration", fix)


def _found_before_cl(names: tuple[str, ...]) -> str | None:
    """For Ninja on Windows, CMake takes the first folder on PATH that has any compiler."""
    for folder in filter(None, os.get_exec_path()):
        for name in (*names, "cl"):
            if found := shutil.which(name, path=folder):
                return None if name == "cl" else found
    return None


def conda_checks(toolkit: Installation | None, compiler: str) -> Iterator[Check]:
    prefix = os.environ.get("CONDA_PREFIX")
    if not prefix or not toolkit or Path(compiler).stem == "cl":  # MSVC is never conda's
        return
    compiler_path = Path(shutil.which(compiler) or compiler)
    if toolkit.nvcc.is_relative_to(prefix) == compiler_path.is_relative_to(prefix):
        yield Check("conda", "ok", "nvcc and the host compiler come from the same place")
    else:
        detail = (
            f"only one of {toolkit.nvcc} and {compiler_path} comes from conda, so linking may fail"
        )
        fix = "run `conda install -c conda-forge cuda-nvcc cxx-compiler`, or `conda deactivate`"
        yield Check("conda", "warning", detail, fix)


def linux_checks(system: System) -> Iterator[Check]:
    root = system.root
    if "wsl" in system.kinds:
        if any(root.glob("usr/lib/*-linux-gnu/libcuda.so.[0-9][0-9][0-9]*")):
            detail = "a Linux NVIDIA driver inside WSL hides the one that Windows provides"
            yield Check("wsl", "warning", detail, system.how_to_get("no linux driver"))
        elif not (root / "usr/lib/wsl/lib/libcuda.so.1").exists():
            fix = "install the NVIDIA driver in Windows, never inside WSL; then run: wsl --update"
            yield Check("wsl", "warning", "Windows provides no CUDA driver to this WSL", fix)
        else:
            yield Check("wsl", "ok", "the CUDA driver comes from Windows")
    if "jetson" in system.kinds:
        detail = "a Jetson needs JetPack's toolkit, and machine code for its own architecture"
        yield Check("jetson", "warning", detail, "cmake --workflow --preset native")
