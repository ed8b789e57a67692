"""`cuda-qt update` itself: what it says, what it refuses, and that nothing is lost."""

import os
import re
import shutil
import sys

import pytest
from support import commit, cookiecutter, cuda_qt, edit, make, run, tree
from support.owner import append, files, files_that_were, make_old, refusal, text_of, update

from cuda_qt_template.answers.files import read_answers

pytestmark = pytest.mark.usefixtures("git")


@pytest.fixture
def project(tmp_path):
    folder = make(tmp_path / "a folder 图像")
    commit(folder)
    return folder


def test_it_says_what_it_did(tmp_path):
    cookiecutter("--no-input", "-o", tmp_path)
    project = tmp_path / "gpu_demo"
    append(project / "README.md", "\nMine.\n")
    append(project / "tests/gpu_test.hpp", "// Mine.\n")
    commit(tmp_path)
    lines = cuda_qt("update", "qmake=yes", "GTest=no", cwd=project / "kernels").stdout.splitlines()
    assert {
        "added    cuda.pri",
        "replaced tests/CMakeLists.txt",
        "merged   README.md",
        "removed  cmake/cuda-qt/googletest.cmake",
        "kept     tests/device_gtest.cpp: it belongs with tests/gpu_test.hpp, which you edited",
        "kept     tests/gpu_test.hpp: you edited it, but it is no longer generated",
    } <= set(lines)
    commit(tmp_path)
    assert cuda_qt("update", "--project", project).stdout == "The project is up to date.\n"


def test_a_dry_run_prints_a_patch_and_needs_no_repository(tmp_path):
    project = make(tmp_path)
    before = files(project)
    answers = {"front_end": "qt", "gtest": "no", "python_bindings": "yes"}  # with an empty file
    pairs = [f"{name}={value}" for name, value in answers.items()]
    patch = cuda_qt("update", *pairs, "--dry-run", cwd=project).stdout
    assert files(project) == before
    commit(project)
    run("git", "apply", cwd=project, stdin=patch)
    assert files(project) == files(make(tmp_path / "new", **answers))


def test_a_real_conflict(project):
    edit(project / "CMakeLists.txt", "Adds two vectors", "Counts cells")
    commit(project)
    assert (
        "conflict CMakeLists.txt\n"
        in cuda_qt("update", "description=X", cwd=project, status=1).stdout
    )
    assert (
        '<<<<<<< yours\n    DESCRIPTION "Counts cells on an NVIDIA GPU."\n'
        '=======\n    DESCRIPTION "X"\n>>>>>>> cuda-qt update\n'
    ) in text_of(project / "CMakeLists.txt")


def test_the_owners_file_where_a_new_one_goes(tmp_path):
    project = make(tmp_path)
    (project / "cuda.pri").write_bytes(b"mine\n")
    assert update(project, qmake=True).changes["cuda.pri"].action == "conflict"
    assert text_of(project / "cuda.pri").startswith("<<<<<<< yours\nmine\n=======\n# nvcc")


def test_the_same_key_from_both_sides_is_a_conflict(project):
    pixi = project / "pixi.toml"
    edit(pixi, 'gtest = "*"\n', 'gtest = "*"\npython = "3.12.*"\n')
    commit(project)
    said = cuda_qt("update", "python_bindings=true", cwd=project, status=1).stdout
    assert "conflict pixi.toml\n" in said
    assert 'python = "3.12.*"' in text_of(pixi)


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0", "today"])
def test_a_clean_merge_that_cannot_be_parsed_is_a_conflict(tmp_path, release):
    pixi = make_old(tmp_path, release) / "pixi.toml"
    edit(pixi, 'cmake = ">=3.25"\n', 'cmake = ">=3.25"\nnumpy = "2.*"\n')
    assert files_that_were("conflict", update(pixi.parent, python_bindings=True)) == ["pixi.toml"]
    assert "after the merge: Cannot overwrite a value" in text_of(pixi)
    assert 'numpy = "2.*"\n' in text_of(pixi)


def test_a_conflict_has_to_be_resolved_before_the_next_update(project):
    edit(project / "CMakeLists.txt", "Adds two vectors", "Counts cells")
    update(project, description="X")
    commit(project)
    assert "still has a merge conflict" in refusal(project)


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0", "today"])
def test_files_stay_as_windows_saved_them(tmp_path, release):
    project = make_old(tmp_path, release)
    append(project / "README.md", "\nMine.\n")
    plain = shutil.copytree(project, tmp_path / "plain")
    for path in filter(lambda path: path.is_file(), project.rglob("*")):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    root = project / "CMakeLists.txt"
    root.write_bytes(b"\xef\xbb\xbf" + root.read_bytes().rstrip())
    readme = project / "README.md"
    readme.write_bytes(readme.read_bytes().replace(b"Mine", b"M\xefne"))

    for each in (project, plain):
        update(each, front_end="qt", python_bindings=True)
    expected = {name: data and data.replace(b"\n", b"\r\n") for name, data in tree(plain).items()}
    expected["CMakeLists.txt"] = b"\xef\xbb\xbf" + expected["CMakeLists.txt"]
    expected["README.md"] = expected["README.md"].replace(b"Mine", b"M\xefne")
    assert tree(project) == expected


def test_a_file_in_utf_16_is_refused(project):
    readme = project / "README.md"
    readme.write_bytes(text_of(readme).encode("utf-16"))
    commit(project)
    assert "README.md: it has to be merged, but it is not UTF-8" in refusal(project, "qmake=yes")


def test_a_file_that_git_ignores_is_never_changed(project):
    (project / "gpu_demo.pro").write_text("# Mine.\n")
    append(project / ".git/info/exclude", "*.pro\n")
    assert "gpu_demo.pro, which git could not bring back" in refusal(project, "qmake=true")


def test_a_change_that_git_is_told_to_overlook_is_never_lost(project):
    run("git", "update-index", "--assume-unchanged", "README.md", cwd=project)
    append(project / "README.md", "Mine.\n")
    assert "README.md, which git could not bring back" in refusal(project, "qmake=true")


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0", "today"])
def test_comments_among_the_answers_are_kept(tmp_path, release):
    project = make_old(tmp_path, release)
    answers = project / ".cuda-qt.yaml"
    edit(answers, "  qmake: false", "  # Ask the tools team first.\n  qmake: false  # until May")
    append(answers, "# The end.\n")
    update(project, qmake=True)
    text = text_of(answers)
    assert re.search("# Ask the tools team first.\n  qmake: true +# until May\n", text)
    assert "# The end.\n" in text
    assert read_answers(answers) == read_answers(make(tmp_path / "new", qmake=True) / answers.name)
    assert not update(project).changes


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["project_slug=other"], "cannot change"),
        (["front_end=qt", "crt_mode=static"], "/MD"),
        (["frontend=qt"], "did you mean front_end"),
        (["--project", "kernels"], "not a generated project"),
    ],
)
def test_refused_answers(project, arguments, said):
    assert said in refusal(project, *arguments)


def test_answers_must_fit_what_was_set_by_hand(project):
    edit(project / "cmake/settings.cmake", "75-real;", "61-real;")
    commit(project)
    assert "lacks sm_61" in refusal(project, "cuda_version=13.0")


@pytest.mark.parametrize(("version", "said"), [("0.10.0", "is newer than"), ("x", "no version")])
def test_refused_versions(project, version, said):
    edit(project / ".cuda-qt.yaml", "template_version: ", f'template_version: "{version}" #')
    commit(project)
    assert said in refusal(project)


def test_it_needs_a_commit_to_go_back_to(tmp_path):
    project = make(tmp_path / "outer")
    assert "git init" in refusal(project, "qmake=yes")
    (tmp_path / "outer/.gitignore").write_text("gpu_demo/\n")
    commit(tmp_path / "outer")
    assert "ignores it" in refusal(project, "qmake=yes")
    commit(project)
    append(project / "README.md", "Mine.\n")
    (project / "notes.txt").touch()
    assert "(README.md, notes.txt)" in refusal(project, "qmake=yes")
    assert "install git" in refusal(project, "qmake=yes", env={"PATH": tmp_path})


@pytest.mark.skipif(os.name == "nt", reason="needs ulimit")
def test_a_full_disk_changes_nothing(project):
    before = files(project)
    limited = 'ulimit -f 100; exec "$0" -m cuda_qt_template update front_end=qt'
    assert (
        "File too large" in run("sh", "-c", limited, sys.executable, cwd=project, status=1).stderr
    )
    assert files(project) == before


def test_cruft_is_told_apart(project):
    (project / ".cruft.json").write_text("{}")
    assert not update(project).notes
    assert "cruft does not know" in update(project, qmake=True).notes[0]
