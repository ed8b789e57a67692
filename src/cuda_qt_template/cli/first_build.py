"""cuda-qt new --build"""

import shutil
import sys
import tempfile
from pathlib import Path

from ..explain.diagnosis import explain
from ..explain.logs import Log
from ..host.processes import run_until
from ..host.shell import command_line
from ..host.system import System
from .messages import say


def first_build(folder: Path) -> int:
    """CMake, Ninja and CTest each count their steps, so their output is the progress."""
    if not (cmake := shutil.which("cmake")):
        say(f"error: cmake is not on PATH\n  fix: {System.here().how_to_get('cmake')}")
        return 1
    with tempfile.TemporaryDirectory(
        prefix="cuda-qt-build-", ignore_cleanup_errors=True
    ) as scratch:
        path = Path(scratch, "log")
        with path.open("wb") as output, path.open("rb") as log:

            def show_news() -> bool:
                sys.stderr.buffer.write(log.read())
                sys.stderr.buffer.flush()
                return False

            status = run_until(
                show_news, [cmake, "--workflow", "--preset", "release"], output, folder
            )
            show_news()
            if status == 0:
                return 0
            log.seek(0)
            causes = explain(Log.read(log))

    say(f"\nThe build failed. The project is kept in {folder}.")
    for cause in causes[:1]:
        say(f"Likely cause: {cause}")
    print(f"To check this machine: {command_line('cuda-qt', 'doctor', folder)}", file=sys.stderr)
    return 1
