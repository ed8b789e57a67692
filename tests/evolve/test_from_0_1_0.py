"""Projects of 0.1.0 come to today's layout. tests/build/test_evolved.py builds some."""

import re

import pytest
from support import EVERYTHING, commit, cuda_qt, edit, make, tree
from support.owner import (
    RELEASE,
    TYPICAL_EDITS,
    add_blur_as_the_old_readme_says,
    append,
    files,
    files_that_were,
    make_old,
    refusal,
    remove_the_sample_as_the_old_readme_says,
    text_of,
    update,
)

from cuda_qt_template.answers.files import read_answers

pytestmark = pytest.mark.usefixtures("git")
STORED = read_answers(RELEASE / "answers.yaml")


@pytest.mark.parametrize(
    ("answers", "change"),
    [({}, {}), (STORED, {}), ({}, {"sample": "image", "front_end": "qt", "python_bindings": True})],
)
def test_an_untouched_project_becomes_a_new_one(tmp_path, answers, change):
    project = make_old(tmp_path, **answers)
    update(project, **change)
    assert tree(project) == tree(make(tmp_path / "new", **answers | change))


@pytest.mark.parametrize(
    ("answers", "change"),
    [({}, {}), ({}, {"front_end": "qt", "qmake": True}), (EVERYTHING, {"library_type": "static"})],
)
@pytest.mark.parametrize("sample_stays", [True, False])
def test_edits_as_its_readme_says(tmp_path, answers, change, sample_stays):
    project = make_old(tmp_path, **answers)
    add_blur_as_the_old_readme_says(project)
    if not sample_stays:
        remove_the_sample_as_the_old_readme_says(project)
    edit(project / "cmake/settings.cmake", "75-real;80-real;86-real;89-real;90", "86;89")
    edits = [apply(project) for apply in TYPICAL_EDITS]

    assert not files_that_were("conflict", update(project, **change))
    edits += [
        ("cmake/settings.cmake", 'cuda_qt_default(CMAKE_CUDA_ARCHITECTURES "86;89")\n'),
        ("kernels/CMakeLists.txt", "cuda_qt_kernel(blur)\n"),
        ("tests/CMakeLists.txt", "add_gpu_test(blur blur_test)\n"),
    ]
    for name, text in filter(None, edits):
        assert text_of(project / name).count(text) == 1, name
    for path in [project / "CMakeLists.txt", *project.glob("qmake/library.pro")]:
        assert "blur" not in text_of(path)
    code = [data for name, data in tree(project).items() if data and name != ".cuda-qt.base"]
    assert any(b"_vecadd" in data for data in code) == sample_stays
    assert not update(project).changes


@pytest.mark.parametrize(
    ("name", "old", "new", "carried"),
    [
        ("CMakeLists.txt", "status.cpp", "status.cpp src/a.cpp", "(gpu_demo PRIVATE src/a.cpp)"),
        ("CMakeLists.txt", "status.h\n", "status.h\n  include/a.h\n", "HEADERS FILES include/a.h)"),
        ("CMakeLists.txt", "(CUDA)\n", "(CUDA)\nset(a 1)\n", "set(a 1)\n\ncuda_qt_library("),
        ("tests/CMakeLists.txt", "vecadd_gtest.cpp", "a.cpp", "(gpu_demo_gtests PRIVATE a.cpp)"),
        ("tests/CMakeLists.txt", "e_gtest.cpp", "e_gtest.cpp a.cpp", "_gtests PRIVATE a.cpp)"),
        ("app/CMakeLists.txt", "s Concurrent", "s Concurrent Svg", "cuda_qt_find_qt(Svg)"),
        ("app/CMakeLists.txt", "::Widgets", "::Widgets Qt::Svg", "_window PUBLIC Qt::Svg)"),
        ("cmake/settings.cmake", "C_STANDARD 99", "C_STANDARD 11", "C_STANDARD 11"),
        ("cmake/dependencies.cmake", "#   gpu_demo_", "gpu_demo_", "\ncuda_qt_depend_on("),
        ("qmake/library.pro", "vecadd.cu", "vecadd.cu \\\n ../a/b.cu", "SOURCES += ../a/b.cu\n"),
    ],
)  # fmt: skip
def test_edits_inside_the_templates_own_lines(tmp_path, name, old, new, carried):
    project = make_old(tmp_path, **EVERYTHING)
    edit(project / name, old, new)
    assert not files_that_were("conflict", update(project))
    assert carried in text_of(project / name)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("CMakeLists.txt", "add_library(gpu_demo src", "add_library(gpu_demo OBJECT src"),
        ("CMakeLists.txt", "src/status.cpp", "src/my_status.cpp"),
        ("cmake/config.cmake.in", "Macro)\n", "Macro)\nset(mine ON)\n"),
    ],
)
def test_an_edit_that_cannot_be_carried_is_left_as_a_conflict(tmp_path, name, old, new):
    project = make_old(tmp_path)
    edit(project / name, old, new)
    assert files_that_were("conflict", update(project)) == [name]
    assert new in text_of(project / name)


def test_each_of_the_owners_lines_is_carried_once_and_in_order(tmp_path):
    project = make_old(tmp_path)
    root = project / "CMakeLists.txt"
    edit(root, "(CUDA)\n", "(CUDA)\nset(mine 1)\n")
    append(root, "set(mine 2)\nif(UNCLOSED)\nset(mine 3)\n")
    update(project)
    assert re.findall(r"set\(mine (.)", text_of(root)) == ["1", "2", "3"]


def test_edits_to_modules_that_are_read_no_more(tmp_path):
    project = make_old(tmp_path, library_type="shared")
    append(project / "cmake/install.cmake", "install(FILES README.md DESTINATION share)\n")
    edit(project / "cmake/warnings.cmake", "-Wshadow", "-Wshadow -Wundef")
    edit(project / "cmake/dependencies.cmake", "} REQUIRED", "} CONFIG REQUIRED")
    append(project / "cmake/dependencies.cmake", "gpu_demo_depend_on(PACKAGE Zed)\n")
    edit(project / "cmake/exports.map", "gpu_demo_*;", "gpu_demo_*; mine;")

    plan = update(project)
    assert files_that_were("conflict", plan) == ["cmake/dependencies.cmake", "cmake/warnings.cmake"]
    assert files_that_were("kept", plan) == ["cmake/exports.map"]
    assert "install(FILES README.md" in text_of(project / "CMakeLists.txt")
    assert "-Wundef" in text_of(project / "cmake/warnings.cmake").partition("=======")[0]
    mine, _, rest = text_of(project / "cmake/dependencies.cmake").partition(">>>>>>>")
    assert "CONFIG REQUIRED" in mine
    assert "PACKAGE Zed" in rest


def test_a_test_that_was_deleted_is_not_asked_for(tmp_path):
    project = make_old(tmp_path)
    (project / "bench/vecadd_bench.cpp").unlink()
    update(project)
    assert text_of(project / "kernels/CMakeLists.txt").count("(vecadd TEST)\n") == 1


@pytest.mark.parametrize("name", ["python/gpu_demo/__init__.py", "tests/python/test_vecadd.py"])
def test_edited_bindings_keep_the_sample_that_they_bind(tmp_path, name):
    """tests/build/test_evolved.py builds such bindings."""
    project = make_old(tmp_path, python_bindings=True)
    append(project / name, "# Mine.\n")
    plan = update(project, sample="none")
    assert not files_that_were("conflict", plan)
    assert "# Mine.\n" in text_of(project / name)
    assert (project / "kernels/vecadd.cu").exists()
    assert not update(project).changes


@pytest.mark.parametrize(
    ("old", "new", "change"),
    [
        ("qmake: false", "qmake: true", {"qmake": True}),
        ('front_end: "console"', "front_end: qt", {"front_end": "qt"}),
        ('"75;80;86;89;90"', '"86"', {"architectures": "86"}),
        ('ci: "github"', "ci: none", {"ci": "none"}),
        ('libraries: "none"', "libraries: cufft", {"cuda_libraries": "cufft"}),
        ('cuda_version: "auto"', 'cuda_version: "12.6"', {"cuda_version": "12.6"}),
    ],
)
def test_answers_edited_in_their_file_are_applied_or_refused(tmp_path, old, new, change):
    with_history, without = make_old(tmp_path / "with"), make_old(tmp_path / "without")
    commit(with_history)
    for project in (with_history, without):
        edit(project / ".cuda-qt.yaml", old, new)
        commit(project)
    update(with_history)
    assert files(with_history) == files(make(tmp_path / "new", **change))
    assert "does not agree with" in refusal(without)


def test_a_slug_that_is_reserved_today(tmp_path):
    project = make_old(tmp_path, project_slug="time_launch")
    commit(project)
    cuda_qt("update", cwd=project)
    cuda_qt("add", "kernel", "scale", cwd=project)
    assert (project / "include/time_launch/scale.h").exists()


def test_a_sample_written_into_the_old_answers(tmp_path):
    project = make_old(tmp_path)
    edit(project / ".cuda-qt.yaml", '"GPU Demo"', '"GPU Demo"\n  sample: image')
    update(project)
    assert (project / "kernels/blur.cu").exists()
    assert not (project / "kernels/vecadd.cu").exists()
