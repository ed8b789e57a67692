"""`cuda-qt update` itself: what it says, what it refuses, and that nothing is lost."""

import os
import shutil
import sys

import pytest
from support import commit, cookiecutter, cuda_qt, edit, make, run, tree
from support.owner import append, files_that_were, make_old, text_of, update

from cuda_qt_template.evolve import history
from cuda_qt_template.evolve.merging import merge
from cuda_qt_template.render.baseline import pack
from cuda_qt_template.render.files import project_files

pytestmark = pytest.mark.usefixtures("git")


def files(project):
    return {name: data for name, data in tree(project).items() if name.split("/")[0] != ".git"}


def refusal(project, *arguments, **options):
    before = files(project)
    said = cuda_qt("update", *arguments, cwd=project, status=2, **options).stderr
    assert files(project) == before
    assert "fix: " in said
    return said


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
        "removed  tests/device_gtest.cpp",
        "kept     tests/gpu_test.hpp: you edited it, but it is generated no more",
    } <= set(lines)
    commit(tmp_path)
    assert cuda_qt("update", "--project", project).stdout == "The project is up to date.\n"


def test_a_dry_run_prints_a_patch_and_needs_no_repository(tmp_path):
    project = make(tmp_path)
    before = files(project)
    patch = cuda_qt("update", "front_end=qt", "gtest=no", "--dry-run", cwd=project).stdout
    assert files(project) == before
    commit(project)
    run("git", "apply", cwd=project, stdin=patch)
    assert files(project) == files(make(tmp_path / "new", front_end="qt", gtest=False))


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


@pytest.mark.parametrize(
    ("mine", "new", "merged"),
    [
        ("A b c", "a B c", "A B c"),
        ("a B c", "A b c", "A B c"),
        ("a b x c", "a B c", "a B x c"),
        ("a x b c", "a c", "a x c"),
        ("a b c x", "a b c y", "a b c x y"),
        ("a xb c", "a B c", None),
        ("a B c", "a c", None),
    ],
)
def test_changes_to_neighbouring_lines_are_no_conflict(mine, new, merged):
    def lines(words):
        return words.replace(" ", "\n") + "\n"

    result = merge("file", lines("a b c"), lines(mine), lines(new))
    assert (None if result.conflicts else result.text) == (merged and lines(merged))


def test_neighbouring_changes_never_break_json():
    assert merge("a.json", "[\n]\n", "[\n1\n]\n", "[\n2\n]\n").conflicts == 1
    assert merge("a.json", "[\n0]\n", "[\n1,\n0]\n", "[\n2,\n0]\n") == ("[\n1,\n2,\n0]\n", 0)


@pytest.mark.parametrize("make_project", [make, make_old])
def test_files_stay_as_windows_saved_them(tmp_path, make_project):
    project = make_project(tmp_path)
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


def test_a_file_in_utf_16_is_named_and_left(project):
    readme = project / "README.md"
    readme.write_bytes(saved := text_of(readme).encode("utf-16"))
    assert "not UTF-8" in update(project, qmake=True).changes["README.md"].reason
    assert readme.read_bytes() == saved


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


def test_a_damaged_baseline_is_made_again_only_by_its_own_version(project, monkeypatch):
    edit(project / ".cuda-qt.base", "vecadd", "blur")
    damaged = shutil.copytree(project, project.parent / "damaged")
    update(project, qmake=True)
    assert files(project) == files(make(project.parent / "new", qmake=True))

    monkeypatch.setattr(history, "__version__", "9.0.0")
    with pytest.raises(history.Refusal, match="was changed"):
        update(damaged)


def test_a_missing_baseline_is_made_again(project):
    (project / ".cuda-qt.base").unlink()
    assert files_that_were("added", update(project)) == [".cuda-qt.base"]


def test_a_later_template_merges_against_the_baseline(project):
    """The project is given the baseline of an imagined earlier template."""
    plan = update(project)
    earlier = project_files(plan.project)
    del earlier[".cuda-qt.base"]
    for name in ("cmake/cuda-qt/finish.cmake", "src/launch.hpp", "kernels/vecadd.cu", "gone.txt"):
        earlier[name] = f"earlier\n{earlier.get(name, '')}"
        (project / name).write_bytes(earlier[name].encode())
    (project / ".cuda-qt.base").write_bytes(pack(earlier).encode())
    for name in ("cmake/cuda-qt/finish.cmake", "kernels/vecadd.cu"):
        append(project / name, "mine\n")

    assert {name: change.action for name, change in update(project).changes.items()} == {
        ".cuda-qt.base": "replaced",
        "cmake/cuda-qt/finish.cmake": "merged",
        "gone.txt": "removed",
        "kernels/vecadd.cu": "kept",
        "src/launch.hpp": "replaced",
    }


def test_cruft_is_told_apart(project):
    (project / ".cruft.json").write_text("{}")
    assert not update(project).notes
    assert "cruft does not know" in update(project, qmake=True).notes[0]
