"""The one way to run and stop other programs, which may hang, flood or leave children behind."""

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import IO, NamedTuple

QUERY_SECONDS = 10
_MOST_ANSWER_BYTES = 1 << 20
_GRACE_SECONDS = 2
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")

_arrived: list[int] = []
_this_thread = threading.local()

Command = Sequence[str | Path]


class Answer(NamedTuple):
    text: str
    problem: str  # empty if the program succeeded

    @property
    def gist(self) -> str:
        """For a message about an answer that made no sense."""
        said = " ".join(self.text.split())[:120]
        return f"{self.problem or 'gave an answer that makes no sense'}: {said!r}"


def interrupt_on_signals() -> None:
    """Makes a cancelled job or a closed terminal act as Ctrl-C, and all of them act only once."""
    for number in signal.Signals:
        # One that is ignored, as under nohup, stays so.
        if number.name in _STOP_SIGNALS and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _interrupt)


def _interrupt(number: int, _: object) -> None:
    _arrived.append(number)
    # Nothing may cut a clean-up short. run_until raises this itself, once its child has gone.
    if len(_arrived) == 1 and not getattr(_this_thread, "has_child", False):
        raise KeyboardInterrupt


def run_until(
    give_up: Callable[[], bool],
    command: Command,
    output: IO[bytes],
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
) -> int | None:
    """The exit status, or None if it was given up. No child of it outlives this call."""
    status = None
    _this_thread.has_child = True
    try:
        process = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            cwd=cwd,
            env=env,
            start_new_session=True,
        )
        try:
            while status is None and not _arrived and not give_up():
                with contextlib.suppress(subprocess.TimeoutExpired):
                    status = process.wait(0.05)
        finally:
            _end_with_children(process)
    finally:
        _this_thread.has_child = False
        if _arrived:
            raise KeyboardInterrupt
    return status


if sys.platform == "win32":

    def _end_with_children(process: subprocess.Popen[bytes]) -> None:
        if process.poll() is None:
            subprocess.run(
                ["taskkill", "/F", "/T", "/PID", str(process.pid)],
                capture_output=True,
                creationflags=subprocess.CREATE_NEW_PROCESS_GROUP,  # deaf to a second Ctrl-C
            )
            process.kill()
        process.wait()

else:

    def _end_with_children(process: subprocess.Popen[bytes]) -> None:
        """Politely first, so that compilers remove their temporary files."""
        for request in (signal.SIGTERM, signal.SIGKILL):
            asked: set[int] = set()
            deadline = time.monotonic() + _GRACE_SECONDS
            while (groups := _groups_of(process)) and time.monotonic() < deadline:
                for group in groups - asked:
                    with contextlib.suppress(OSError):
                        os.killpg(group, request)
                asked |= groups
                time.sleep(0.02)
            if not groups:
                return

    def _groups_of(leader: subprocess.Popen[bytes]) -> set[int]:
        """The live process groups of its session: Ninja gives each compiler one of its own."""
        groups = {leader.pid} if leader.poll() is None else set()
        for folder in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                if os.getsid(int(folder.name)) == leader.pid:
                    state, _, group, *_ = (folder / "stat").read_bytes().rpartition(b")")[2].split()
                    groups |= set() if state == b"Z" else {int(group)}
        return groups


def ask(*command: str | Path, seconds: float = QUERY_SECONDS, cwd: Path | None = None) -> Answer:
    deadline = time.monotonic() + seconds
    with tempfile.TemporaryFile() as output:

        def give_up() -> bool:
            flooded = os.fstat(output.fileno()).st_size > _MOST_ANSWER_BYTES
            return flooded or time.monotonic() > deadline

        try:
            status = run_until(give_up, command, output, cwd)
        except OSError as problem:
            return Answer("", f"cannot be run ({problem.strerror})")
        output.seek(0)
        text = output.read(_MOST_ANSWER_BYTES).decode(errors="replace")
    if status is None:
        return Answer(text, f"did not finish within {seconds:g} seconds")
    return Answer(text, f"exited with {status}" if status else "")
