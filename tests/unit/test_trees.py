"""What is read from a CMake tree, ours or anybody's."""

import json

import pytest
from support import edit, make

from cuda_qt_template.answers.findings import Refusal
from cuda_qt_template.doctor.tree import read_tree
from cuda_qt_template.matrix.expand import expand
from cuda_qt_template.matrix.spec import load_spec
from cuda_qt_template.matrix.subject import Subject
from cuda_qt_template.trees.cmake_files import read_presets

DEFAULT = "75-real;80-real;86-real;89-real;90"
SETTINGS_OF_0_1_0 = """\
set(GPU_DEMO_OLDEST_CUDA 12.2)
if("${CMAKE_CUDA_ARCHITECTURES}" STREQUAL "")
    set(CMAKE_CUDA_ARCHITECTURES "$ENV{CUDAARCHS}")
endif()
if(CMAKE_CUDA_ARCHITECTURES STREQUAL "")
    set(CMAKE_CUDA_ARCHITECTURES "61;90")
endif()
gpu_demo_default(CMAKE_CUDA_STANDARD 20)
"""


def foreign(folder, text, **files):
    for name, content in {"CMakeLists.txt": text, **files}.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content.encode())
    return read_tree(folder)


@pytest.mark.parametrize("layout", ["0.1.0", "today"])
def test_edited_settings(tmp_path, layout):
    settings = make(tmp_path) / "cmake/settings.cmake"
    edit(settings, DEFAULT, "61;90")
    edit(settings, "OLDEST_CUDA 11.8", "OLDEST_CUDA 12.2")
    edit(settings, "CUDA_STANDARD 17", "CUDA_STANDARD 20")
    if layout == "0.1.0":
        settings.write_text(SETTINGS_OF_0_1_0)
    tree = read_tree(tmp_path / "gpu_demo")
    assert (tree.project.toolkit_span, tree.project.cxx_standard) == ("12.2 to 12.9", 20)
    assert (tree.architectures.code_for(86), tree.unknown) == ("PTX", "")


def test_settings_that_no_answer_expresses(tmp_path):
    settings = make(tmp_path) / "cmake/settings.cmake"
    edit(settings, "CUDA_STANDARD 17", "CUDA_STANDARD 23")
    edit(settings, DEFAULT, "${MINE}")
    edit(settings, "OLDEST_CUDA 11.8", "OLDEST_CUDA 13.3")
    tree = read_tree(tmp_path / "gpu_demo")
    assert (tree.project.toolkit_span, tree.unknown) == ("13.3 or later", "its GPU architectures")
    edit(settings, "# NN-real", "set(GPU_DEMO_CUDA_ARCHITECTURES 120)\n#")
    assert read_tree(tmp_path / "gpu_demo").architectures.cmake == "120"


@pytest.mark.parametrize(
    ("text", "architectures"),
    [
        ("set(CMAKE_CUDA_ARCHITECTURES 75 86-real)", "75;86-real"),
        ('\ufeffSET (CMAKE_CUDA_ARCHITECTURES "75;86" CACHE STRING "GPUs #1")\r\n', "75;86"),
        ("set(CMAKE_CUDA_ARCHITECTURES\n  75 # Turing (old)\n  86)", "75;86"),
        ("#[[\nset(CMAKE_CUDA_ARCHITECTURES 50)]] set(CMAKE_CUDA_ARCHITECTURES all)", "all"),
        ('set_target_properties(a PROPERTIES CUDA_ARCHITECTURES "80;90" FOLDER b)', "80;90"),
        ("set_property(TARGET a PROPERTY CUDA_ARCHITECTURES 80 90)", "80;90"),
        ("set(CMAKE_CUDA_ARCHITECTURES 75)\nset(CMAKE_CUDA_ARCHITECTURES 86)", None),
        ("set(CMAKE_CUDA_ARCHITECTURES ${GPUS})", None),
        ("set(CMAKE_CUDA_ARCHITECTURES 75)\nlist(APPEND CMAKE_CUDA_ARCHITECTURES 90)", None),
        ("set(CMAKE_CUDA_ARCHITECTURES OFF)", None),
        ("message(CMAKE_CUDA_ARCHITECTURES 86)", None),
        ("", None),
    ],
)
def test_architectures_as_others_write_them(tmp_path, text, architectures):
    tree = foreign(tmp_path, text)
    assert (tree.architectures and tree.architectures.cmake) == architectures
    assert ("architectures" in tree.unknown) == (architectures is None)


def test_a_tree_is_read_through_its_folders(tmp_path):
    top = "cmake_minimum_required(VERSION 3.18...3.30)\nfind_package(Qt6)\nadd_subdirectory(gpu)"
    files = {
        "gpu/CMakeLists.txt": "include(${CMAKE_CURRENT_LIST_DIR}/a.cmake)\nadd_subdirectory(..)",
        "gpu/a.cmake": "find_package(CUDAToolkit 12.4)\ntarget_link_libraries(a CUDA::cufft)",
        "unused/CMakeLists.txt": "set(CMAKE_CUDA_ARCHITECTURES 50)",
    }
    tree = foreign(tmp_path, top, **files)
    assert (tree.generated, tree.oldest_cmake, tree.uses_qt) == (False, "3.18", True)
    assert (tree.project.toolkit_span, tree.project.cuda_libraries) == ("12.4 or later", ("cufft",))
    assert tree.unknown == "its GPU architectures, or which packages it needs"


def test_what_only_looks_like_a_setting(tmp_path):
    top = "project(Qt6 9)\nset(MINE CMAKE_CUDA_ARCHITECTURES 50)\nadd_subdirectory(cuda-qt)"
    tree = foreign(tmp_path, top, **{"cuda-qt/CMakeLists.txt": "set(CMAKE_CUDA_ARCHITECTURES 61)"})
    assert (tree.oldest_cmake, tree.uses_qt, tree.architectures) == ("3.0", False, None)


def test_presets(tmp_path):
    assert read_presets(tmp_path) == []
    top = {
        "include": ["${sourceDir}/more.json", "${hostSystemName}.json"],
        "configurePresets": [{"name": "base", "hidden": True}, {"name": "a"}],
    }
    (tmp_path / "CMakePresets.json").write_text(json.dumps(top))
    more = {"include": ["more.json"], "configurePresets": [{"name": "b"}]}
    (tmp_path / "more.json").write_text(json.dumps(more))
    assert read_presets(tmp_path) == ["a", "b"]
    (tmp_path / "more.json").write_text("[]")
    with pytest.raises(Refusal, match="cannot be read as CMake presets"):
        read_presets(tmp_path)


def test_a_matrix_for_anothers_tree(tmp_path):
    foreign(tmp_path, "set(CMAKE_CUDA_ARCHITECTURES 61)")
    default = load_spec(None, Subject.of(tmp_path))
    assert [row.preset for row in expand(default).rows] == ["debug", "release"]
    assert "cannot know the oldest CUDA" in default.warnings[0].reason

    (tmp_path / "spec.yaml").write_text(
        "axes: {cuda_version: [12.6, 13.0], library_type: [shared]}"
    )
    spec = load_spec(tmp_path / "spec.yaml", Subject.of(tmp_path))
    (row,) = expand(spec).rows
    assert row.as_json()["answers"] == {"cuda_version": "12.6", "library_type": "shared"}
    assert "BUILD_SHARED_LIBS, which the tree is free to override" in spec.warnings[1].reason


def test_stored_answers_are_not_judged_by_todays_reserved_names(tmp_path):
    project = make(tmp_path)
    edit(project / ".cuda-qt.yaml", "gpu_demo", "time_launch")
    assert read_tree(project).project.project_slug == "time_launch"
