"""The entry point: exit statuses, and errors without tracebacks."""

import contextlib
import errno
import importlib
import io
import os
import sys

from ..answers.findings import Refusal
from ..host.processes import interrupt_on_signals
from .arguments import parse_arguments
from .messages import say

_CURES = {
    errno.EACCES: "check the permissions of that path and its folder",
    errno.EROFS: "choose a folder that can be written to",
    errno.ENOSPC: "free some space, or choose a folder on another disk",
    errno.EDQUOT: "free some of your quota, or choose a folder on another disk",
    errno.EFBIG: "raise the limit on a file's size (ulimit -f)",
    errno.ENAMETOOLONG: "choose a shorter path",
    errno.EMFILE: "raise the limit on open files (ulimit -n)",
}


def main() -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    interrupt_on_signals()
    return run_command(sys.argv[1:])


def run_command(words: list[str]) -> int:
    try:
        arguments = parse_arguments(words)
        # Imported on demand, so that no command pays for another's libraries.
        status = importlib.import_module(f".{arguments.command}", __package__).run(arguments)
        sys.stdout.flush()
        return int(status)
    except Refusal as refusal:
        say(refusal)
        return 2
    except (KeyboardInterrupt, EOFError):
        with contextlib.suppress(OSError):  # the terminal may be gone
            print("Interrupted.", file=sys.stderr)
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as problem:
        print(f"error: {_described(problem)}", file=sys.stderr)
        return 1


def _described(problem: OSError) -> str:
    """The system's own reason, and a cure only where that reason has one."""
    reason = f"{problem.filename}: {problem.strerror}" if problem.filename else str(problem)
    return f"{reason}\n  fix: {_CURES[problem.errno]}" if problem.errno in _CURES else reason
