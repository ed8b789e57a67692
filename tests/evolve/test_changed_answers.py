"""A project follows each change of an answer, and keeps what its owner did."""
# ruff: noqa: E501

import random
import shutil
from dataclasses import replace

import pytest
from support import EVERYTHING, cuda_qt, edit, make, tree
from support.owner import TYPICAL_EDITS, add_kernel, append, files_that_were, text_of, update

from cuda_qt_template.answers.check import accept, review
from cuda_qt_template.answers.findings import Refusal, errors_in
from cuda_qt_template.answers.questions import questions
from cuda_qt_template.render.generate import generate

pytestmark = pytest.mark.usefixtures("git")
FREE_VALUES = {
    "project_name": ["Another Name"],
    "description": ["Something else."],
    "architectures": ["86", "native", "61;120"],
    "cuda_version": ["12.4", "13.0"],
    "cxx_standard": ["17", "20"],
    "cuda_libraries": ["none", "cufft nvml"],
}
STARTS = {
    "default": {},
    "everything": EVERYTHING,
    "bare": {"front_end": "none", "sample": "none", "gtest": False, "ci": "gitlab"},
    "image": {"front_end": "qt", "sample": "image", "qmake": True},
}


def single_changes(start):
    before = accept(start).project.answers
    for name, value in before.items():
        choices = [not value] if isinstance(value, bool) else questions()[name].choices
        for other in FREE_VALUES.get(name, choices):
            if other != value and not errors_in(review(before | {name: other}).findings):
                yield {name: other}


def test_every_answer_but_the_slug_is_changed():
    changed = {name for change in single_changes({}) for name in change}
    assert changed == set(questions()) - {"project_slug"}


@pytest.mark.parametrize("start", STARTS)
def test_an_untouched_project_becomes_a_new_one(tmp_path, start):
    answers = accept(STARTS[start]).project.answers
    original = make(tmp_path / "original", **answers)
    for number, change in enumerate(single_changes(answers)):
        project = shutil.copytree(original, tmp_path / f"updated{number}")
        added = update(project, **change).project.added
        assert bool(added) == (start == "image" and change.get("sample") in ("none", "vecadd"))
        expected = replace(accept(answers | change).project, added=added)
        assert tree(project) == tree(generate(expected, tmp_path / f"new{number}")), change


@pytest.mark.parametrize("start", STARTS)
def test_typical_edits_meet_no_conflict(tmp_path, start):
    original = make(tmp_path, **STARTS[start])
    add_kernel(original, "scale", **STARTS[start])
    chance = random.Random(start)
    for number, change in enumerate(single_changes(STARTS[start])):
        project = shutil.copytree(original, tmp_path / str(number))
        edits = [apply(project) for apply in chance.sample(TYPICAL_EDITS, 10)]
        assert not files_that_were("conflict", update(project, **change)), change
        for name, text in [*filter(None, edits), ("kernels/CMakeLists.txt", "(scale TEST)\n")]:
            assert text in text_of(project / name), change
        after = tree(project)
        assert not update(project).changes, change
        assert tree(project) == after


def test_a_setting_changed_by_hand_stays_until_its_answer_is_given(tmp_path):
    project = make(tmp_path, architectures="75", qmake=True)
    cmake, qmake = project / "cmake/settings.cmake", project / "qmake/settings.pri"
    edit(cmake, '"75"', '"86-real;89"')
    edit(cmake, "SHARED_LIBS OFF", "SHARED_LIBS ON")
    edit(cmake, "Debug>DLL", "Debug>")
    edit(qmake, "_75", "_89")

    update(project, cuda_runtime="shared", cxx_standard=20)
    for text in ('"86-real;89"', "LIBS ON", "LIBRARY Shared", 'Debug>"', "CUDA_STANDARD 20"):
        assert text in text_of(cmake)
    assert "_89" in text_of(qmake)

    plan = update(project, architectures="90", library_type="static", crt_mode="dynamic")
    assert 'The answer architectures replaces your "86-real;89"' in "".join(plan.notes)
    expected = make(tmp_path / "new", **plan.project.answers)
    assert tree(project) == tree(expected)


def test_settings_that_are_gone_from_one_side(tmp_path):
    project = make(tmp_path, qmake=True)
    cmake = project / "cmake/settings.cmake"
    edit(cmake, "cuda_qt_default(BUILD_SHARED_LIBS OFF)", "")
    edit(project / "qmake/settings.pri", "_75", "_87")
    plan = update(project, qmake=False, cxx_standard=20)
    assert "qmake/settings.pri" in files_that_were("kept", plan)
    assert "BUILD_SHARED_LIBS OFF" not in text_of(cmake)


def test_answers_edited_in_their_file_count_as_given(tmp_path):
    project = make(tmp_path)
    edit(project / ".cuda-qt.yaml", "qmake: false", "qmake: yes")
    update(project)
    assert tree(project) == tree(make(tmp_path / "new", qmake=True))


def test_each_kind_of_owner(tmp_path):
    project = make(tmp_path, front_end="console")
    append(project / "kernels/vecadd.cu", "// Mine.\n")
    append(project / "cmake/cuda-qt/targets.cmake", "# Mine.\n")
    for name in ("tests/vecadd_gtest.cpp", "README.md", "cmake/cuda-qt/finish.cmake"):
        (project / name).unlink()
    kernel = text_of(project / "kernels/vecadd.cu")

    plan = update(project, separable_compilation=True)
    assert files_that_were("kept", plan) == ["README.md", "kernels/vecadd.cu"]
    assert text_of(project / "kernels/vecadd.cu") == kernel
    assert text_of(project / "cmake/cuda-qt/targets.cmake").endswith("# Mine.\n")
    assert (project / "cmake/cuda-qt/finish.cmake").exists()
    assert not (project / "tests/vecadd_gtest.cpp").exists()
    assert not (project / "README.md").exists()


def test_an_edited_window_stays_whole(tmp_path):
    project = make(tmp_path, front_end="qt")
    append(project / "app/main_window.cpp", "// Mine.\n")
    plan = update(project, front_end="console")
    window = {f"app/main_window.{ending}" for ending in ("cpp", "hpp", "ui")}
    assert window <= set(files_that_were("kept", plan))


def test_the_samples_line_is_merged_like_any_other(tmp_path):
    project = make(tmp_path)
    edit(project / "kernels/CMakeLists.txt", "(vecadd TEST BENCH)", "(vecadd TEST) # mine")
    plan = update(project, separable_compilation=True)
    assert files_that_were("conflict", plan) == ["kernels/CMakeLists.txt"]


def test_a_moved_sample_is_not_a_deleted_one(tmp_path):
    project = make(tmp_path)
    (project / "kernels/math").mkdir()
    (project / "kernels/vecadd.cu").rename(project / "kernels/math/vecadd.cu")
    edit(project / "kernels/CMakeLists.txt", "cuda_qt_kernel(vecadd TEST BENCH)", "")
    append(project / "kernels/CMakeLists.txt", "add_subdirectory(math)\n")
    (project / "kernels/math/CMakeLists.txt").write_text("cuda_qt_kernel(vecadd TEST BENCH)\n")
    assert not update(project).changes


@pytest.mark.parametrize(
    ("start", "name", "text", "change", "said"),
    [
        ({"separable_compilation": True}, "kernels/vecadd.cu", "// Tuned.", {"separable_compilation": False}, "from another .cu file"),
        ({"cuda_libraries": "cufft"}, "kernels/vecadd.cu", "#include <cufft.h>", {"cuda_libraries": "none"}, "includes cufft.h"),
        ({"front_end": "qt"}, "app/workload.cpp", "#include <QFile>", {"front_end": "console"}, "includes QFile"),
        ({}, "CMakeLists.txt", "target_link_libraries(gpu_demo_app PRIVATE m)", {"front_end": "none"}, "the target gpu_demo_app"),
        ({}, "tests/CMakeLists.txt", "cuda_qt_gtests(mine.cpp)", {"gtest": False}, "calls cuda_qt_gtests"),
        ({}, "CMakeLists.txt", "set(CMAKE_CUDA_ARCHITECTURES 80)", {"architectures": "90"}, "has no effect"),
    ],
)  # fmt: skip
def test_an_answer_that_the_owners_code_cannot_follow(tmp_path, start, name, text, change, said):
    project = make(tmp_path, **start)
    append(project / name, f"{text}\n")
    with pytest.raises(Refusal, match=said):
        update(project, **change)


def test_kernels_without_a_binding_are_named(tmp_path):
    project = make(tmp_path)
    cuda_qt("add", "kernel", "axpy", "const float x[n], float y[n]", "--inout", "y", cwd=project)
    notes = update(project, python_bindings=True).notes
    assert notes[1:] == ['    cuda-qt add binding axpy "const float x[n], float y[n]" --inout y']


def test_a_deleted_sample_counts_as_none_until_it_is_asked_for(tmp_path):
    project = make(tmp_path)
    (project / "kernels/vecadd.cu").unlink()
    again = shutil.copytree(project, tmp_path / "again")

    assert "counts as sample=none" in update(project, python_bindings=True).notes[0]
    assert tree(project) == tree(make(tmp_path / "none", sample="none", python_bindings=True))
    update(again, sample="vecadd")
    assert tree(again) == tree(make(tmp_path / "vecadd"))


def test_a_deleted_sample_does_not_come_back_for_its_edited_header(tmp_path):
    project = make(tmp_path)
    (project / "kernels/vecadd.cu").unlink()
    append(project / "include/gpu_demo/vecadd.h", "// Mine.\n")
    assert "include/gpu_demo/vecadd.h" in files_that_were("kept", update(project))
    assert "cuda_qt_kernel(vecadd" not in text_of(project / "kernels/CMakeLists.txt")


def test_asking_for_the_sample_again_brings_back_nothing_else(tmp_path):
    project = make(tmp_path)
    for name in ("kernels/vecadd.cu", "README.md"):
        (project / name).unlink()
    append(project / "tests/vecadd_test.c", "// Mine.\n")
    plan = update(project, sample="vecadd")
    assert {name: c.action for name, c in plan.changes.items()} == {"kernels/vecadd.cu": "added"}


def test_a_deleted_sample_gives_way_to_one_written_into_the_answers(tmp_path):
    project = make(tmp_path)
    (project / "kernels/vecadd.cu").unlink()
    edit(project / ".cuda-qt.yaml", 'sample: "vecadd"', "sample: image")
    update(project)
    assert tree(project) == tree(make(tmp_path / "image", sample="image"))


@pytest.mark.parametrize(
    ("name", "text", "stays"),
    [
        ("kernels/vecadd.cu", "// Tuned.\n", True),
        ("app/mine.cpp", "#include <gpu_demo/vecadd.h>\n", True),
        ("app/workload.cpp", "// Mine.\n", True),
        ("build/release/made.cpp", '#include "gpu_demo/vecadd.h"\n', False),
        (".pixi/include/installed.h", '#include "gpu_demo/vecadd.h"\n', False),
        ("notes.md", '#include "gpu_demo/vecadd.h"\n', False),
        ("bench/vecadd_bench.cpp", "// Mine.\n", True),
    ],
)
def test_a_sample_that_the_owner_has_made_their_own_stays(tmp_path, name, text, stays):
    project = make(tmp_path)
    (project / name).parent.mkdir(parents=True, exist_ok=True)
    append(project / name, text)
    notes = update(project, sample="none").notes
    assert text_of(project / name).endswith(text)
    assert stays == ("(vecadd TEST BENCH)" in text_of(project / "kernels/CMakeLists.txt"))
    assert stays == (project / "tests/vecadd_test.c").exists() == any(name in n for n in notes)
    assert not update(project).changes


def test_a_sample_never_takes_the_place_of_the_owners_kernel(tmp_path):
    project = make(tmp_path)
    add_kernel(project, "blur")
    with pytest.raises(Refusal, match="you have a kernel of that name"):
        update(project, sample="image")
