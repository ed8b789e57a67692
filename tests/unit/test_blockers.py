"""What the doctor finds in an old tree, for toolkits that are described and not real."""

import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import make, tree
from support.old_trees import OLD_TREES, write_tree

from cuda_qt_template.doctor.blocker_checks import read_blockers
from cuda_qt_template.doctor.blockers.kinds import kinds
from cuda_qt_template.doctor.survey import Survey
from cuda_qt_template.doctor.tree import read_any_tree
from cuda_qt_template.facts.toolkits import Version
from cuda_qt_template.host.machine import Driver, Installation
from cuda_qt_template.host.system import System

SAVED = {
    "plain": str.encode,
    "by Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "by PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
}


def checks_of(folder, cuda="13.5", cmake="4.0", windows=False, others=(), **_):
    found = [Installation(Path("/toolkit/bin/nvcc"), "PATH", Version.parse(cuda), ""), *others]
    read = read_any_tree(folder)
    system = System(("windows",) if windows else ("debian",))
    checks = read_blockers(read, Survey(system, found, Driver(), read, Version.parse(cmake))).checks
    return [check for check in checks if check.status != "ok"]


def found_in(folder, **machine):
    return sorted(" ".join((c.status, c.check, *c.places)) for c in checks_of(folder, **machine))


@pytest.fixture(autouse=True)
def nvcc_is_named(monkeypatch):
    monkeypatch.setenv("CUDACXX", "nvcc")
    monkeypatch.delenv("CUDA_PATH", raising=False)


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("name", OLD_TREES)
def test_old_trees(tmp_path, name, saved):
    case = OLD_TREES[name]
    before = tree(write_tree(tmp_path, case, SAVED[saved]))
    assert found_in(tmp_path, **case) == sorted(case["finds"])
    assert tree(tmp_path) == before


def test_every_kind_has_a_tree():
    assert {find.split()[1] for case in OLD_TREES.values() for find in case["finds"]} == set(
        kinds()
    )


def test_repeats_are_grouped_and_the_edit_comes_before_the_older_toolkit(tmp_path):
    source = "".join(f"void f{n}() {{ cudaThreadSynchronize(); }}\n" for n in range(7))
    (check,) = checks_of(write_tree(tmp_path, {"Makefile": "k:\n\tnvcc k.cu", "k.cu": source}))
    assert check.detail.startswith("k.cu:1, k.cu:2, k.cu:3, k.cu:4, k.cu:5 and 2 more: CUDA 13.0")
    assert len(check.places) == 7
    assert check.fix.startswith("write cudaDevice")
    assert check.fix.endswith("Or build with CUDA 12.9")


def test_a_tree_is_judged_for_the_installed_toolkit_that_it_names(tmp_path):
    nvcc = tmp_path / "cuda-11.8/bin/nvcc"
    write_tree(tmp_path, {"Makefile": f"k:\n\t{nvcc} -arch=sm_35 k.cu", "cuda-11.8/bin/nvcc": ""})
    nvcc.chmod(0o755)
    assert found_in(tmp_path) == ["error architecture-dropped Makefile:2"]
    assert found_in(tmp_path, others=[Installation(nvcc, "PATH", Version(11, 8), "")]) == []


def test_nothing_in_the_tree_is_run_and_no_secret_is_shown(tmp_path, monkeypatch):
    monkeypatch.setenv("TOKEN", "/hunter2")
    makefile = f"A := $(shell touch {tmp_path}/ran)\nB != touch ran\nk:\n\t$(TOKEN)/bin/nvcc $(A)"
    assert checks_of(write_tree(tmp_path, {"Makefile": makefile})) == []
    assert not (tmp_path / "ran").exists()


def test_a_generated_project_has_only_what_its_owner_adds(tmp_path):
    project = make(tmp_path, front_end="qt", qmake=True, sample="image", python_bindings=True)
    assert found_in(project) == []
    (project / "kernels/old.cu").write_text("void f() { cudaThreadExit(); }")
    assert found_in(project) == ["warning api-removed kernels/old.cu:1"]


def test_files_that_lead_back_to_themselves(tmp_path):
    files = {
        "CMakeLists.txt": "function(f)\nf()\nendfunction()\nf()\nadd_subdirectory(.)",
        "Makefile": "A = $(A) $(B)\nB = $(A)\ninclude Makefile\nk: k\n\tnvcc $(A)\n\tmake -C .",
        "k.pro": "include(k.pro)\nSUBDIRS = k.pro",
        "k.vcxproj": '<Project><Import Project="k.vcxproj" /></Project>',
        "k.cu": '#include "k.cu"',
    }
    assert found_in(write_tree(tmp_path, files)) == []


@pytest.mark.skipif(os.name == "nt", reason="needs a named pipe")
def test_a_pipe_is_not_read(tmp_path):
    os.mkfifo(write_tree(tmp_path, {"Makefile": "k:\n\tnvcc pipe.cu"}) / "pipe.cu")
    assert found_in(tmp_path) == []


@pytest.mark.parametrize(
    "files",
    [
        {"k.vcxproj": "<Project><ItemGroup></Project>"},
        {"Makefile": "A := " + "$(" * 5000 + ")" * 5000},
    ],
    ids=["broken XML", "endless brackets"],
)
def test_a_file_that_cannot_be_read_whole_is_no_success(tmp_path, files):
    (check,) = checks_of(write_tree(tmp_path, files))
    assert check.status == "error"
    assert "was read only in part" in check.detail


@settings(max_examples=200)
@given(name=st.sampled_from(sorted(OLD_TREES)), start=st.floats(0, 1), length=st.integers(1, 30))
def test_damaged_files_give_no_traceback(tmp_path_factory, name, start, length):
    def with_a_hole(text):
        at = int(start * len(text))
        return (text[:at] + text[at + length :]).encode()

    folder = write_tree(tmp_path_factory.mktemp("damaged"), OLD_TREES[name], with_a_hole)
    assert all(check.fix for check in checks_of(folder))
