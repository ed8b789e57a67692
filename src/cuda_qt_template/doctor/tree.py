"""What a tree asks of the machine. It may be a generated project, or anybody's."""

import contextlib
import re
from pathlib import Path
from typing import Any, NamedTuple

from ..answers.architectures import Architectures, parse_architectures
from ..answers.check import accept_stored
from ..answers.files import ANSWERS_FILE
from ..answers.findings import Refusal, error
from ..answers.project import Project
from ..evolve.stored import stored_answers
from ..facts.libraries import libraries
from ..trees.cmake import Call
from ..trees.cmake_files import calls_in, calls_in_tree, values_of
from ..trees.layout import Layout, tool_of

_VARIABLES = {
    "architectures": r"(\w+_)?CUDA_ARCHITECTURES",
    "cuda_version": r"\w+_OLDEST_CUDA",
    "cxx_standard": r"(CMAKE_)?CUDA_STANDARD",
}
# Answers that ask for nothing, in place of what another's tree does not state.
_UNDEMANDING = {"architectures": "all", "front_end": "none", "gtest": False}


class Tree(NamedTuple):
    folder: Path
    generated: bool
    project: Project
    architectures: Architectures | None  # as CMake reads them; None if that cannot be told
    oldest_cmake: str  # empty if CMake does not build it
    uses_qt: bool

    @property
    def unknown(self) -> str:
        """What reading the tree has not told."""
        missing = []
        if not self.architectures:
            missing.append("its GPU architectures")
        if not self.generated and not self.project.cuda_version:
            missing.append("the oldest CUDA that it takes")
        if not self.generated:
            missing.append("which packages it needs")
        return ", or ".join(missing)


def read_tree(folder: Path) -> Tree:
    if not (folder / "CMakeLists.txt").is_file():
        reason = "has no CMakeLists.txt, so it is not a generated project or another CMake tree"
        cure = "give the tree's top folder; in a qmake application, that of its CUDA library"
        raise Refusal(error(str(folder), reason, cure))
    return _generated(folder) if (folder / ANSWERS_FILE).is_file() else _foreign(folder)


def read_any_tree(folder: Path) -> Tree:
    """Also a tree that qmake, make or Visual Studio builds, or whose builds start further down."""
    if (folder / "CMakeLists.txt").is_file():
        return read_tree(folder)
    if not folder.is_dir():
        raise Refusal(error(str(folder), "is not a folder", "give the project's top folder"))
    layout = Layout(folder)
    tools = {tool_of(file.name) for file, is_used in layout.entry_points() if is_used}
    if not tools and not layout.makefiles:
        reason = "has no CMakeLists.txt, .pro file, .vcxproj file or Makefile"
        raise Refusal(error(str(folder), reason, "give the project's top folder"))
    oldest_cmake = "3.0" if "CMake" in tools else ""
    project = accept_stored(_UNDEMANDING).project
    return Tree(folder, False, project, None, oldest_cmake, "qmake" in tools)


def cmake_architectures(text: str) -> Architectures | None:
    """To CMake every bare number brings its PTX; in an answer only the newest does."""
    with contextlib.suppress(Refusal):
        if re.fullmatch(r"[\w; -]{1,1000}", text):
            return parse_architectures(re.sub(r"\b[0-9]+[af]?(?![\w-])", r"\g<0>+PTX", text))
    return None


def _generated(folder: Path) -> Tree:
    """Its owner may have edited the settings since the answers were stored."""
    answers = stored_answers(folder / ANSWERS_FILE)
    stored = accept_stored(answers).project
    calls = calls_in(folder / "cmake/settings.cmake")
    found = {name: values_of(pattern, calls) for name, pattern in _VARIABLES.items()}
    edits = {name: values[0] for name, values in found.items() if values}
    if own := values_of(f"{stored.ID}_CUDA_ARCHITECTURES", calls):
        edits["architectures"] = own[0]
    if edits.get("cuda_version") == str(stored.toolkits[0].version):
        del edits["cuda_version"]
    project = _with_edits(answers, edits)
    architectures = cmake_architectures(edits.get("architectures", stored.architectures.cmake))
    return Tree(folder, True, project, architectures, project.oldest_cmake, project.qt)


def _foreign(folder: Path) -> Tree:
    calls = list(calls_in_tree(folder))
    # Among several values a condition chooses, and nothing here can judge it.
    found = {name: values_of(pattern, calls) for name, pattern in _VARIABLES.items()}
    edits = {name: values[0] for name, values in found.items() if len(values) == 1}
    if not (architectures := cmake_architectures(edits.get("architectures", ""))):
        edits.pop("architectures", None)
    packages = {c.arguments[0]: c for c in calls if c.command == "find_package" and c.arguments}
    for name in ("CUDAToolkit", "CUDA"):
        if name in packages and (version := _version_in(packages[name])):
            edits["cuda_version"] = version
    words = {word for call in calls for word in call.arguments}
    linked = [n for n, row in libraries().items() if words & {f"CUDA::{t}" for t in row.targets}]

    project = _with_edits(_UNDEMANDING | {"cuda_libraries": linked}, edits)
    minimum = next((_version_in(c) for c in calls if c.command == "cmake_minimum_required"), "")
    uses_qt = not {"Qt6", "Qt5", "QT"}.isdisjoint(packages)
    return Tree(folder, False, project, architectures, minimum or "3.0", uses_qt)


def _version_in(call: Call) -> str:
    version = re.match(r"[0-9]{1,3}(\.[0-9]{1,3}){0,2}", "".join(call.arguments[1:2]))
    return version[0] if version else ""


def _with_edits(answers: dict[str, Any], edits: dict[str, str]) -> Project:
    """Passes over an edit that no answer can express, such as C++23."""
    with contextlib.suppress(Refusal):
        return accept_stored(answers | edits).project
    for name, value in edits.items():
        with contextlib.suppress(Refusal):
            accept_stored(answers | {name: value})
            answers = answers | {name: value}
    return accept_stored(answers).project
