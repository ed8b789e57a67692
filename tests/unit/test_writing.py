import os
import shutil
import signal
from itertools import count
from pathlib import Path

import pytest
from support import tree

from cuda_qt_template.render.writing import write_files

CHANGES = {"old": b"changed", "new/deep/file": b"new", "sub/gone": None}
AFTER = {"old": b"changed", "new": None, "new/deep": None, "new/deep/file": b"new"}


@pytest.fixture
def folder(tmp_path):
    write_files(tmp_path, {"old": b"old", "sub/gone": b"gone"})
    return tmp_path


def at_step(monkeypatch, step, mishap):
    steps = count()

    def interfere(owner, method):
        real = getattr(owner, method)
        monkeypatch.setattr(owner, method, lambda *a: mishap(next(steps) == step) or real(*a))

    for method in ("write_bytes", "replace", "mkdir"):
        interfere(Path, method)
    interfere(shutil, "copy2")


@pytest.mark.parametrize("step", range(8))
def test_a_failure_at_any_step_changes_nothing(folder, monkeypatch, step):
    def fill_the_disk(now):
        if now:
            raise OSError(28, "No space left on device")

    before = tree(folder)
    at_step(monkeypatch, step, fill_the_disk)
    with pytest.raises(OSError, match="No space"):
        write_files(folder, CHANGES)
    assert tree(folder) == before


@pytest.mark.parametrize("step", range(8))
def test_ctrl_c_waits_for_the_end(folder, monkeypatch, step):
    at_step(monkeypatch, step, lambda now: now and signal.raise_signal(signal.SIGINT))
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        write_files(folder, CHANGES)
    signal.signal(signal.SIGINT, handler)
    assert tree(folder) == AFTER


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX modes and links")
def test_modes_and_links_stay(folder):
    (folder / "old").chmod(0o750)
    (folder / "link").symlink_to("old")
    write_files(folder, {"link": b"through"})
    assert (folder / "link").is_symlink()
    assert (folder / "old").read_bytes() == b"through"
    assert (folder / "old").stat().st_mode & 0o777 == 0o750
