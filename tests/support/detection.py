"""Half of a small build is CMake finding the compilers, so builds start from what it found once.

That comes from a project made for the purpose, and never from another test's build.
"""

import re
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from cuda_qt_template.answers.check import accept
from cuda_qt_template.render.generate import generate

_TOOLS = re.compile(
    r"(?m)^CMAKE_(?:(?:C|CXX|CUDA)_COMPILER(?:_AR|_RANLIB|_ARG1)?|AR|RANLIB|LINKER|NM|OBJCOPY"
    r"|OBJDUMP|READELF|STRIP|UNAME|EXECUTABLE_FORMAT|PLATFORM_INFO_INITIALIZED|HAVE_LIBC_PTHREAD):.*\n"
)
_CHOOSES_COMPILERS = r"^(?!-D)|_COMPILER\b|CMAKE_\w+_FLAGS|TOOLCHAIN|CMAKE_SYSTEM|CMAKE_PROJECT"
_SMALLEST = {"architectures": "75", "front_end": "none", "gtest": False, "sample": "none"}


def is_usual(source, arguments, env):
    """False for a build that may choose its compilers in a way of its own."""
    if env or not (source / ".cuda-qt.yaml").exists():
        return False
    return not any(re.search(_CHOOSES_COMPILERS, str(argument)) for argument in arguments)


def prepare(folder, cmake, arguments):
    toolkit = [str(argument) for argument in arguments if "CUDAToolkit_ROOT" in str(argument)]
    for name, text in _detected(str(cmake), *toolkit).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


@cache
def _detected(cmake, *arguments):
    with tempfile.TemporaryDirectory() as scratch:
        source = generate(accept(_SMALLEST).project, Path(scratch))
        folder = source / "build"
        command = [cmake, "-G", "Ninja", "-S", source, "-B", folder, *arguments]
        subprocess.run(command, check=True, capture_output=True)
        scripts = folder.glob("CMakeFiles/[0-9]*/*.cmake")
        files = {path.relative_to(folder): path.read_text() for path in scripts}
        tools = "".join(_TOOLS.findall((folder / "CMakeCache.txt").read_text()))
        return files | {"CMakeCache.txt": f"{tools}CMAKE_CUDA_COMPILER_WORKS:INTERNAL=1\n"}
