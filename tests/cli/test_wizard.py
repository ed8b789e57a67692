import os
import re
import shlex
from pathlib import Path

import pytest
from support import cuda_qt, make, script, tree
from support.terminal import CTRL_C, CTRL_U, DOWN, ENTER, Terminal

from cuda_qt_template.answers.check import accept, review
from cuda_qt_template.cli.local_toolkit import detour_for
from cuda_qt_template.facts.toolkits import Version
from cuda_qt_template.host.machine import Installation
from cuda_qt_template.host.system import System


@pytest.fixture
def wizard(tmp_path):
    """Starts it on a machine with CUDA 12.4 and a GTX 1080."""
    script(tmp_path / "bin/nvcc", "echo release 12.4, V12.4.131")
    script(tmp_path / "bin/nvidia-smi", 'echo "CUDA Version: 12.4"; echo "GeForce GTX 1080, 6.1"')
    (tmp_path / "work").mkdir()
    environment = {"PATH": f"{tmp_path}/bin:{os.environ['PATH']}"}

    def start(*pairs, columns=120, **more):
        cwd = tmp_path / "work"
        return Terminal("new", *pairs, cwd=cwd, env=environment | more, columns=columns)

    return start


GIVEN = ("project_name=A", "project_slug=a", "front_end=console", "cuda_version=auto")


def test_a_whole_conversation(tmp_path, wizard):
    terminal = wizard()
    terminal.wait_for("This machine has CUDA 12.4 and GeForce GTX 1080.")
    terminal.answer("Project name", "3D Viewer" + ENTER)
    terminal.answer("Folder name", "class" + ENTER)
    terminal.wait_for("collides with a C or C++ keyword")
    terminal.answer("Folder name", "y" + ENTER, times=2)  # what was typed is still there
    terminal.answer("a desktop window", DOWN + ENTER)
    terminal.answer("you have 12.4", "12.4" + ENTER)

    terminal.wait_for("Kepler: K40")
    assert re.search(r"120  Blackwell: RTX 5090.*\(needs CUDA 12.8 or later\)", terminal.text)
    assert re.search(r"●  61  Pascal.*in this machine", terminal.text)
    terminal.answer("GPUs to build for", DOWN + " " + ENTER)  # unticks 90
    terminal.answer("More options", ENTER)

    terminal.answer("Cancel", DOWN + ENTER)
    terminal.answer("ci: github", DOWN * 9 + ENTER)
    terminal.wait_for("- static (Qt's binaries use /MD")
    terminal.answer("C runtime under MSVC", ENTER)
    terminal.answer("Ready?", ENTER, times=2)
    assert terminal.exit_status() == 0

    command = re.findall(r"cuda-qt (new --no-input.*?)\n\n", terminal.text, re.S)[-1]
    cuda_qt(*shlex.split(command.replace("\n", "")), "-o", tmp_path / "again")
    answers = {"project_name": "3D Viewer", "front_end": "qt", "cuda_version": "12.4"}
    make(tmp_path / "expected", **answers, project_slug="classy", architectures="61;75;80;86;89")
    assert tree(tmp_path / "work") == tree(tmp_path / "again") == tree(tmp_path / "expected")


def test_typed_architectures_and_more_options(tmp_path, wizard):
    given = {"project_name": "A", "project_slug": "a", "front_end": "none", "cuda_version": "auto"}
    terminal = wizard(*(f"{name}={value}" for name, value in given.items()))
    terminal.answer("Kepler: K40", " " + ENTER)
    terminal.answer("75;61;", "RTX 6000" + ENTER)  # the ticks, to be added to
    terminal.answer("such as 86", CTRL_U + "A100, 90a" + ENTER, times=2)
    terminal.answer("More options", "y" + ENTER)
    for prompt in (
        "--help",
        "Library type",
        "Separable",
        "? CUDA runtime",
        "C runtime",
        "GoogleTest?",
    ):
        terminal.answer(prompt, ENTER)
    terminal.answer("C++ standard", "20" + ENTER)
    terminal.answer("Fourier", DOWN + " " + ENTER)
    for prompt in ("Python bindings?", "A qmake build", "Continuous integration"):
        terminal.answer(prompt, ENTER)
    terminal.answer("you bring your own", DOWN + ENTER)
    terminal.answer("Ready?", ENTER)
    assert terminal.exit_status() == 0
    typed = {"architectures": "80;90a", "cxx_standard": 20, "cuda_libraries": "cufft"}
    typed["sample"] = "image"
    assert "description=" not in terminal.text
    assert tree(tmp_path / "work/a") == tree(make(tmp_path, **given, **typed))


def test_a_clash_in_a_given_answer_is_no_dead_end(wizard):
    terminal = wizard("project_name=A", "project_slug=a", "front_end=qt", "architectures=K80;B200")
    terminal.answer("Oldest CUDA", ENTER)
    terminal.answer("More options", ENTER)
    terminal.answer("fix the errors first", CTRL_C)
    assert terminal.exit_status() == 130


@pytest.mark.parametrize("key", [CTRL_C, "\x04"])
def test_giving_up_leaves_nothing(tmp_path, wizard, key):
    terminal = wizard("-o", "deep/er")
    terminal.answer("Project name", ENTER)
    terminal.answer("Folder name", key)
    assert terminal.exit_status() == 130
    assert "Traceback" not in terminal.text
    assert tree(tmp_path / "work") == {}


def test_a_warning_comes_once_and_is_wrapped_at_words(wizard):
    terminal = wizard(*GIVEN, "architectures=86-real", columns=37)
    terminal.answer("More options", ENTER)
    terminal.answer("Ready?", ENTER)
    assert terminal.exit_status() == 0
    (finding,) = review({"architectures": "86-real"}).findings
    assert " ".join(terminal.text.split()).count(" ".join(str(finding).split())) == 1


def test_pascal_with_only_cuda_13(tmp_path, wizard):
    script(tmp_path / "bin/nvcc", "echo release 13.0, V13.0.88")
    terminal = wizard(*GIVEN, PATH=str(tmp_path / "bin"))
    terminal.answer("Kepler: K40", ENTER)  # the machine's GTX 1080 is ticked
    terminal.answer("More options", ENTER)
    terminal.wait_for("this needs CUDA 11.8 to 12.9, so your CUDA 13.0 cannot build it")
    terminal.answer("Ready?", ENTER)
    assert terminal.exit_status() == 0
    steps = terminal.text.split("Next:")[1]
    assert "pixi run test" in steps or "CUDACXX=/usr/local/cuda-12" in steps
    assert not re.search("(?m)^ *cmake --workflow", steps)


def test_the_way_round_a_toolkit_that_does_not_fit():
    new, old = (Installation(Path(f"{n}/nvcc"), "PATH", Version(n, 0), "") for n in (13, 12))
    pascal, windows = accept({"architectures": "61"}).project, System(("windows",))
    assert detour_for(pascal, [old, new], windows) is detour_for(pascal, [], windows) is None
    (command,) = detour_for(pascal, [new, old], windows).commands
    assert command.startswith(f"cmake -E env CUDACXX={old.nvcc} cmake --workflow")
    without = detour_for(pascal, [new], windows)
    assert "install CUDA 11.8 to 12.9" in without.warning.cure
    assert without.commands == ["cuda-qt doctor ."]
