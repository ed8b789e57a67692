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

import psutil

QUERY_SECONDS = 10
_MOST_ANSWER_BYTES = 1 << 20
_GRACE_SECONDS = 2
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")

_signals_received: list[int] = []
_this_thread = threading.local()

Command = Sequence[str | Path]


class Answer(NamedTuple):
    text: str
    problem: str  # empty if the program succeeded

    @property
    def gist(self) -> str:
        """For a message about an answer that made no sense."""
        said = " ".join(self.text.split())[:120]
        return f"{self.problem or 'gave an unexpected answer'}: {said!r}"


def interrupt_on_signals() -> None:
    """Makes a cancelled job or a closed terminal act as Ctrl-C, and all of them act only once."""
    for number in signal.Signals:
        # One that is ignored, as under nohup, stays so.
        if number.name in _STOP_SIGNALS and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _interrupt)


def _interrupt(number: int, _: object) -> None:
    _signals_received.append(number)
    # Nothing may cut a clean-up short. run_until raises this itself, once its child has gone.
    if len(_signals_received) == 1 and not getattr(_this_thread, "has_child", False):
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
            while status is None and not _signals_received and not give_up():
                with contextlib.suppress(subprocess.TimeoutExpired):
                    status = process.wait(0.05)
        finally:
            _end_with_children(process)
    finally:
        _this_thread.has_child = False
        if _signals_received:
            raise KeyboardInterrupt
    return status


def _end_with_children(process: subprocess.Popen[bytes]) -> None:
    """Politely first, so that compilers remove their temporary files."""
    for end in (psutil.Process.terminate, psutil.Process.kill):
        asked: set[psutil.Process] = set()
        deadline = time.monotonic() + _GRACE_SECONDS
        while (running := _still_running(process)) and time.monotonic() < deadline:
            for member in running - asked:
                with contextlib.suppress(psutil.Error):
                    end(member)
            asked |= running
            time.sleep(0.02)
        if not running:
            break
    process.poll()


def _still_running(leader: subprocess.Popen[bytes]) -> set[psutil.Process]:
    """The program, and all that it started."""
    members: set[psutil.Process] = set()
    if sys.platform == "win32":
        with contextlib.suppress(psutil.Error):
            if leader.poll() is None:
                parent = psutil.Process(leader.pid)
                members = {parent, *parent.children(recursive=True)}
    else:
        # A child whose parent has ended leaves the tree of processes, but not the session.
        for pid in psutil.pids():
            with contextlib.suppress(OSError, psutil.Error):
                if os.getsid(pid) == leader.pid:
                    member = psutil.Process(pid)
                    if member.status() != psutil.STATUS_ZOMBIE:
                        members.add(member)
    return members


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
