"""An update that is killed at any write is finished by the next one."""

import os
import shutil
from itertools import count

import pytest
from support import commit, cuda_qt, make
from support.owner import append, files, make_old, refusal, run_command, run_command_and_kill

pytestmark = [
    pytest.mark.usefixtures("git"),
    pytest.mark.skipif(os.name == "nt", reason="needs fork"),
]


@pytest.mark.parametrize(
    ("release", "stride"),
    [("today", 1), ("0.2.0", 37), pytest.param("0.1.0", 5, marks=pytest.mark.full)],
)
def test_at_any_write(tmp_path, release, stride):
    original = make_old(tmp_path, release)
    append(original / "README.md", "\nMine.\n")
    commit(original)
    arguments = ["update", "ci=gitlab", "description=Another."]
    expected = shutil.copytree(original, tmp_path / "expected")
    assert run_command(expected, *arguments) == 0

    for step in count(0, stride):
        project = shutil.copytree(original, tmp_path / str(step))
        if not run_command_and_kill(project, step, *arguments):
            break
        # Once its journal is written, an update needs no second telling.
        has_journal = (project / ".cuda-qt.unfinished").exists()
        assert run_command(project, *(["update"] if has_journal else arguments)) == 0, step
        assert files(project) == files(expected), step
        shutil.rmtree(project)
    assert step > 5 * stride


@pytest.fixture
def cut_off(tmp_path):
    project = make(tmp_path)
    commit(project)
    for step in count(0, 4):
        assert run_command_and_kill(project, step, "update", "qmake=yes")
        if (project / "cuda.pri").exists():
            return project


def test_other_commands_wait_for_it(cut_off):
    assert "which finishes it" in cuda_qt("add", "kernel", "a", cwd=cut_off, status=2).stderr


def test_a_later_edit_is_not_rolled_back(cut_off):
    cuda_qt("update", "--dry-run", cwd=cut_off, status=2)
    append(cut_off / "cuda.pri", "# Mine.\n")
    for scratch in cut_off.rglob(".cuda-qt-*"):
        scratch.unlink()
    assert "changed afterwards" in refusal(cut_off)
