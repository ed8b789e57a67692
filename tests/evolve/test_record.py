"""The record of what was generated can be lost, damaged or wrong. No update believes it blindly."""

import re

import pytest
from support import EVERYTHING, commit, cuda_qt, edit, git_in, make, run
from support.owner import append, files, files_that_were, make_old, refusal, text_of, update

from cuda_qt_template.render.record import pack, unpack

pytestmark = pytest.mark.usefixtures("git")
RECORD = ".cuda-qt.base"


@pytest.fixture
def project(tmp_path):
    folder = make(tmp_path)
    commit(folder)
    return folder


@pytest.mark.parametrize("sample", ["vecadd", "image"])
def test_it_is_short_and_no_search_finds_a_name_in_it(tmp_path, sample):
    text = text_of(make(tmp_path, **EVERYTHING, sample=sample, project_slug="face") / RECORD)
    lines = text.splitlines()
    assert len(lines) <= 150
    assert not re.search("[A-Za-z_]", "".join(lines[1:]))
    assert pack(unpack(text)) == text


def delete(path):
    path.unlink()


def change_a_digit(path):
    edit(path, "22", "23")


def cut_short(path):
    path.write_bytes(path.read_bytes()[:5000])


@pytest.mark.parametrize("damage", [delete, change_a_digit, cut_short])
def test_git_has_a_whole_copy_of_a_damaged_one(project, damage):
    append(project / "README.md", "\nMine.\n")
    damage(project / RECORD)
    edit(project / ".cuda-qt.yaml", "qmake: false", "qmake: true")
    commit(project)
    cuda_qt("update", cwd=project)
    expected = make(project.parent / "new", qmake=True)
    append(expected / "README.md", "\nMine.\n")
    assert files(project) == files(expected)


def test_with_no_copy_each_difference_is_a_conflict(tmp_path):
    project = make(tmp_path)
    delete(project / RECORD)
    edit(project / ".cuda-qt.yaml", "qmake: false", "qmake: true")
    plan = update(project)
    assert "gpu_demo.pro" in files_that_were("added", plan)
    assert "README.md" in files_that_were("conflict", plan)


def test_a_damaged_one_with_no_copy_is_refused(tmp_path):
    project = make(tmp_path)
    change_a_digit(project / RECORD)
    commit(project)
    assert "one of its lines was changed" in refusal(project)


@pytest.mark.parametrize("side", ["--ours", "--theirs"])
def test_two_branches_that_each_ran_an_update(project, side):
    git_in(project, "branch", "other")
    cuda_qt("update", "architectures=80", cwd=project)
    commit(project)
    git_in(project, "checkout", "other")
    cuda_qt("update", "qmake=true", cwd=project)
    commit(project)
    git_in(project, "merge", "-", status=1)
    git_in(project, "checkout", side, RECORD)
    commit(project)
    cuda_qt("update", cwd=project)
    assert files(project) == files(make(project.parent / "new", architectures="80", qmake=True))


def test_a_file_that_only_the_other_branchs_update_removed_comes_back(project):
    edit(project / "app/main.cpp", "int main(", "// Mine.\nint main(")
    commit(project)
    before = files(project)
    git_in(project, "branch", "other")
    cuda_qt("update", "front_end=none", cwd=project)
    commit(project)
    git_in(project, "checkout", "other")
    git_in(project, "merge", "--no-ff", "--no-commit", "-")
    git_in(project, "checkout", "HEAD", "--", RECORD, ".cuda-qt.yaml")
    commit(project)
    cuda_qt("update", cwd=project)
    assert files(project) == before


def edit_a_line_beside_the_architectures(project):
    edit(project / "README.md", "`nvidia-smi --query-gpu", "Ask our admin. `nvidia-smi --query-gpu")


def keep_the_lines_of(side, path):
    conflict = r"(?ms)^<{7} [^\n]*\n(?P<yours>.*?)^={7}\n(?P<template>.*?)^>{7} [^\n]*\n"
    path.write_text(re.sub(conflict, rf"\g<{side}>", text_of(path)), "utf-8", newline="\n")


def test_an_update_that_a_merge_dropped_from_a_file(project):
    git_in(project, "branch", "other")
    cuda_qt("update", "architectures=80", cwd=project)
    commit(project)
    git_in(project, "checkout", "other")
    edit_a_line_beside_the_architectures(project)
    commit(project)
    git_in(project, "merge", "-", status=1)
    git_in(project, "checkout", "--ours", "README.md")
    commit(project)
    assert "conflict README.md" in cuda_qt("update", cwd=project, status=1).stdout
    keep_the_lines_of("template", project / "README.md")
    commit(project)
    assert "up to date" in cuda_qt("update", cwd=project).stdout
    assert files(project) == files(make(project.parent / "new", architectures="80"))


def test_a_change_that_the_owner_refused_is_not_offered_again(project):
    edit_a_line_beside_the_architectures(project)
    commit(project)
    git_in(project, "checkout", "-b", "other")
    cuda_qt("update", "architectures=80", cwd=project, status=1)
    keep_the_lines_of("yours", project / "README.md")
    commit(project)
    git_in(project, "checkout", "-")
    append(project / "README.md", "\nMine.\n")
    commit(project)
    git_in(project, "merge", "--no-edit", "other")
    assert "up to date" in cuda_qt("update", cwd=project).stdout


@pytest.mark.parametrize(
    "undo",
    [
        "git checkout HEAD -- README.md cmake/settings.cmake",
        "git checkout HEAD -- .cuda-qt.base",
        "git clean -fd",
    ],
)
def test_an_update_that_was_undone_in_part_is_finished(project, undo):
    append(project / "README.md", "\nMine.\n")
    commit(project)
    cuda_qt("update", "qmake=true", "architectures=80", cwd=project)
    expected = files(project)
    run(*undo.split(), cwd=project)
    commit(project)
    cuda_qt("update", cwd=project)
    assert files(project) == expected


def test_an_update_whose_answers_were_taken_back_is_taken_back(project):
    before = files(project)
    cuda_qt("update", "qmake=true", "architectures=80", cwd=project)
    git_in(project, "checkout", "HEAD", "--", ".cuda-qt.yaml")
    commit(project)
    cuda_qt("update", cwd=project)
    assert files(project) == before


def test_a_migration_that_was_undone_in_part_is_refused(tmp_path):
    project = make_old(tmp_path, "0.2.0")
    commit(project)
    cuda_qt("update", cwd=project)
    git_in(project, "checkout", "HEAD", "--", ".cuda-qt.yaml")
    commit(project)
    assert "undone in part" in refusal(project)
