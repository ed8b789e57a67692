"""The one way to write files: all of them whole, or none."""

import contextlib
import os
import secrets
import shutil
import signal
import threading
from collections.abc import Iterator, Mapping
from pathlib import Path

_SCRATCH_PREFIX = ".cuda-qt-"
_STOP_SIGNALS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP")]


def write_files(folder: Path, changes: Mapping[str, bytes | None]) -> None:
    """None removes a file. On any failure, such as a full disk, every step is undone."""
    with _signals_deferred():
        with contextlib.ExitStack() as undo:
            # A link is written through, and stays a link.
            staged = [
                _stage(folder / name if data is None else (folder / name).resolve(), data, undo)
                for name, data in changes.items()
            ]
            backups = [_swap(path, new, undo) for path, new in staged]
            undo.pop_all()
        for backup in filter(None, backups):
            backup.unlink()
        for name in (name for name, data in changes.items() if data is None):
            for emptied in Path(name).parents[:-1]:
                with contextlib.suppress(OSError):
                    (folder / emptied).rmdir()


def remove_scratch_files(folder: Path) -> None:
    """Those that a killed `write_files` has left in this folder."""
    for path in folder.glob(f"{_SCRATCH_PREFIX}{'[0-9a-f]' * 8}"):
        path.unlink()


def _beside(path: Path) -> Path:
    """Unlike the system's temporary files, this inherits its folder's group and access rules."""
    return path.with_name(f"{_SCRATCH_PREFIX}{secrets.token_hex(4)}")


def _stage(path: Path, data: bytes | None, undo: contextlib.ExitStack) -> tuple[Path, Path | None]:
    if path.is_dir():
        raise IsADirectoryError(f"{path} is a folder, where a file belongs")
    if data is None:
        return path, None
    for parent in reversed(path.parents):
        if not parent.is_dir():
            parent.mkdir()
            undo.callback(parent.rmdir)
    new = _beside(path)
    undo.callback(_discard, new)
    try:
        new.write_bytes(data)
    except OSError as problem:
        problem.filename = str(path)
        raise
    if path.exists():
        shutil.copymode(path, new)
    return path, new


def _swap(path: Path, new: Path | None, undo: contextlib.ExitStack) -> Path | None:
    """Gives the backup. If the process is killed, a file is either the old one or the new one."""
    if not os.path.lexists(path):
        if new:
            new.replace(path)
            undo.callback(path.unlink)
        return None
    backup = _beside(path)
    undo.callback(_discard, backup)
    if new:
        shutil.copy2(path, backup)
        new.replace(path)
    else:
        path.replace(backup)
    undo.callback(backup.replace, path)
    return backup


def _discard(path: Path) -> None:
    with contextlib.suppress(OSError):
        path.unlink()


@contextlib.contextmanager
def _signals_deferred() -> Iterator[None]:
    """Writing takes moments, so Ctrl-C waits for its end."""
    arrived: list[int] = []
    numbers = _STOP_SIGNALS if threading.current_thread() is threading.main_thread() else []
    handlers = {n: signal.signal(n, lambda number, _: arrived.append(number)) for n in numbers}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if arrived:
            signal.raise_signal(arrived[0])
