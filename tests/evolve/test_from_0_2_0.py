"""Projects of 0.2.0 come to today's layout. tests/build/test_evolved.py builds some."""

import pytest
from support import EVERYTHING, commit, cuda_qt, edit, make, tree
from support.owner import (
    RELEASES,
    TYPICAL_EDITS,
    append,
    files,
    files_that_were,
    make_old,
    refusal,
    text_of,
    update,
)

from cuda_qt_template.answers.files import read_answers

pytestmark = pytest.mark.usefixtures("git")
STORED = read_answers(RELEASES / "0.2.0/answers.yaml")
IMAGE = {"sample": "image", "front_end": "qt", "qmake": True}
BARE = {"sample": "none", "front_end": "none", "gtest": False}


def make_0_2_0(parent, **answers):
    return make_old(parent, "0.2.0", **answers)


@pytest.mark.parametrize(
    ("answers", "change"),
    [({}, {}), (STORED, {}), (EVERYTHING, {}), (BARE, IMAGE), ({"sample": "image"}, {})],
)
def test_an_untouched_project_becomes_a_new_one(tmp_path, answers, change):
    project = make_0_2_0(tmp_path, **answers)
    plan = update(project, **change)
    assert tree(project) == tree(make(tmp_path / "new", **plan.project.answers))
    assert plan.project.answers.items() >= change.items()


@pytest.mark.parametrize("answers", [{}, EVERYTHING, IMAGE, BARE])
def test_typical_edits_meet_no_conflict(tmp_path, answers):
    project = make_0_2_0(tmp_path, **answers)
    edits = [apply(project) for apply in TYPICAL_EDITS]
    edit(project / "cmake/settings.cmake", 'FLAGS ""', 'FLAGS "--use_fast_math"')
    append(project / "kernels/CMakeLists.txt", "cuda_qt_kernel(mine)\n")
    assert not files_that_were("conflict", update(project))
    edits += [("cmake/settings.cmake", 'math")'), ("kernels/CMakeLists.txt", "(mine)")]
    for name, text in filter(None, edits):
        assert text_of(project / name).count(text) == 1, name
    assert not update(project).changes


def test_calls_of_the_five_aliases_are_rewritten(tmp_path):
    project = make_0_2_0(tmp_path)
    (project / "tools").mkdir()
    append(
        project / "tools/CMakeLists.txt",
        "gpu_demo_default(A 1)\nGPU_DEMO_DEPEND_ON (PACKAGE B)\ngpu_demo_set_compile_options(c)\n"
        'gpu_demo_stop("gpu_demo_stop(" "d") # gpu_demo_stop()\ngpu_demo_use_cuda_library(e)\n',
    )
    update(project)
    assert text_of(project / "tools/CMakeLists.txt") == (
        "cuda_qt_default(A 1)\ncuda_qt_depend_on (PACKAGE B)\ncuda_qt_target(c)\n"
        'cuda_qt_stop("gpu_demo_stop(" "d") # gpu_demo_stop()\ncuda_qt_toolkit_library(e)\n'
    )


def test_an_edited_workload_moves_into_its_source_file(tmp_path):
    project = make_0_2_0(tmp_path)
    append(project / "app/vecadd_workload.hpp", "// Mine.\n")
    assert not files_that_were("conflict", update(project))
    assert "// Mine.\n" in text_of(project / "app/workload.cpp")
    assert not (project / "app/vecadd_workload.hpp").exists()


def test_an_edited_main_of_the_image_sample_moves_into_main_cpp(tmp_path):
    project = make_0_2_0(tmp_path, **IMAGE)
    append(project / "app/blur_main.hpp", "// Mine.\n")
    assert not files_that_were("conflict", update(project))
    assert "// Mine.\n" in text_of(project / "app/main.cpp")
    assert not (project / "app/blur_main.hpp").exists()


def test_an_edited_sample_gets_no_files_of_a_newer_one(tmp_path):
    """tests/build/test_evolved.py builds such a project."""
    project = make_0_2_0(tmp_path, **IMAGE)
    append(project / "app/blur_window.cpp", "// Mine.\n")
    before = files(project)
    kept = files_that_were("kept", update(project))
    assert {"app/blur_files.hpp", "tests/blur_window_test.cpp"} <= set(kept)
    assert all(files(project)[name] == before[name] for name in kept)
    assert files(project)["app/main.cpp"] in before["app/blur_main.hpp"]
    assert not update(project).changes


def test_an_edit_to_a_module_that_was_split_is_never_dropped(tmp_path):
    project = make_0_2_0(tmp_path)
    edit(project / "cmake/cuda-qt/bundle.cmake", "\nendfunction()", "\nset(mine ON)\nendfunction()")
    update(project)
    assert "set(mine ON)" in text_of(project / "cmake/cuda-qt/bundle/rules.cmake")


def test_a_record_that_a_search_and_replace_has_touched(tmp_path):
    with_history, without = make_0_2_0(tmp_path / "with"), make_0_2_0(tmp_path / "without")
    commit(with_history)
    for project in (with_history, without):
        edit(project / ".cuda-qt.base", "DeviceBuffer", "GpuBuffer")
        commit(project)
    cuda_qt("update", "qmake=yes", cwd=with_history)
    assert files(with_history) == files(make(tmp_path / "new", qmake=True))
    assert "git has no whole copy" in refusal(without)


@pytest.mark.parametrize("addition", [["kernel", "scale"], ["view"]])
def test_new_code_needs_an_update_first(tmp_path, addition):
    project = make_0_2_0(tmp_path, **IMAGE)
    assert "run cuda-qt update first" in cuda_qt("add", *addition, cwd=project, status=2).stderr
