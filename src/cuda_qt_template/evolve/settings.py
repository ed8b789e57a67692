"""A setting that was changed by hand stays, until the answer behind it is given again."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from ..answers.check import review
from ..answers.findings import Refusal, error, errors_in
from ..answers.project import Project
from ..trees.cmake import Call, read_calls
from .sides import Sides

_CMAKE_FILE = "cmake/settings.cmake"
_QMAKE_FILE = "qmake/settings.pri"
_ANSWER_OF_VARIABLE = {
    "CMAKE_CUDA_ARCHITECTURES": "architectures",
    "<ID>_CUDA_ARCHITECTURES": "architectures",
    "<ID>_OLDEST_CUDA": "cuda_version",
    "BUILD_SHARED_LIBS": "library_type",
    "CMAKE_CUDA_RUNTIME_LIBRARY": "cuda_runtime",
    "CMAKE_MSVC_RUNTIME_LIBRARY": "crt_mode",
    "CMAKE_CXX_STANDARD": "cxx_standard",
    "CMAKE_CUDA_STANDARD": "cxx_standard",
    "CMAKE_CUDA_SEPARABLE_COMPILATION": "separable_compilation",
}
# Each pattern's group is the text that the answer decides.
_ANSWER_OF_QMAKE_LINE = {
    r"^((?:CUDA_FLAGS \+= -(?:gencode|arch).*\n)+)": "architectures",
    r"^CUDA_OLDEST = (\S+)": "cuda_version",
    r"^LIBRARY_TYPE = (\S+)": "library_type",
    r"^CUDA_FLAGS \+= -std=(\S+)": "cxx_standard",
    r"^CONFIG \+= (c\+\+\S+)": "cxx_standard",
}


class _Value(NamedTuple):
    """Where a file gives a setting its value."""

    setting: str
    answer: str
    start: int
    end: int
    text: str


def carry_settings(sides: Sides, asked: Collection[str]) -> dict[str, str]:
    """Gives the answers that stay set by hand in CMake, with their values."""
    by_hand = {}
    for name in (_CMAKE_FILE, _QMAKE_FILE):
        if name not in sides.new or not sides.is_edited(name):
            continue
        written = _values_in(name, sides.mine[name], sides.id)
        # From the end, so that each change leaves the places before it as they are.
        for key, generated in reversed(_values_in(name, sides.base_text(name), sides.id).items()):
            mine = written.get(key, generated)
            new = _values_in(name, sides.new_text(name), sides.id).get((generated.setting, 0))
            if mine.text == generated.text or not new:
                continue
            sides.set_base(name, _with_value(sides.base_text(name), generated, mine.text))
            if mine.answer not in asked:
                sides.set_new(name, _with_value(sides.new_text(name), new, mine.text))
                if name == _CMAKE_FILE:
                    by_hand[mine.answer] = mine.text.strip('"')
            elif new.text != mine.text:
                value = " ".join(mine.text.split())
                sides.notes.append(f"The answer {mine.answer} replaces your {value} in {name}.")
    return by_hand


def check_answers_fit(project: Project, by_hand: Mapping[str, str], asked: Collection[str]) -> None:
    """The new answers have to work together with what stays set by hand."""
    toolkit_answers = ("architectures", "cuda_version", "cxx_standard")
    values = {answer: value for answer, value in by_hand.items() if answer in toolkit_answers}
    for finding in errors_in(review(project.answers | values).findings):
        if set(finding.answers) & set(asked) and set(finding.answers) & set(values):
            raise Refusal(finding._replace(reason=f"{finding.reason} (see {_CMAKE_FILE})"))


def check_answers_take_effect(files: Mapping[str, str], id: str, asked: Collection[str]) -> None:
    """A `set` of the owner's own would win over the line that the update has changed."""
    seen = set()
    for name in (_CMAKE_FILE, "CMakeLists.txt"):
        for call, variable in _settings_in(files.get(name, ""), id):
            answer = _ANSWER_OF_VARIABLE[variable]
            is_the_templates = name == _CMAKE_FILE and variable not in seen
            is_override = not is_the_templates or variable == "<ID>_CUDA_ARCHITECTURES"
            seen.add(variable)
            if answer in asked and is_override and call.command == "set" and not call.blocks:
                reason = f"{name} sets {call.arguments[0]} itself, so the answer has no effect"
                raise Refusal(error(answer, reason, "delete that line, and commit"))


def _values_in(name: str, text: str, id: str) -> dict[tuple[str, int], _Value]:
    """In the file's order, by the setting and how many times the file has set it before."""
    found = _cmake_values(text, id) if name == _CMAKE_FILE else _qmake_values(text)
    values: dict[tuple[str, int], _Value] = {}
    for value in sorted(found, key=lambda value: value.start):
        times = sum(setting == value.setting for setting, _ in values)
        values[value.setting, times] = value
    return values


def _cmake_values(text: str, id: str) -> Iterator[_Value]:
    for call, variable in _settings_in(text, id):
        start, end = call.words[1].start, call.words[-1].end
        yield _Value(variable, _ANSWER_OF_VARIABLE[variable], start, end, text[start:end])


def _settings_in(text: str, id: str) -> Iterator[tuple[Call, str]]:
    for call in read_calls(text):
        if len(call.words) > 1 and (call.command == "set" or call.command.endswith("_default")):
            variable = call.arguments[0]
            if variable not in _ANSWER_OF_VARIABLE:
                variable = variable.replace(id.upper(), "<ID>", 1)
            if variable in _ANSWER_OF_VARIABLE:
                yield call, variable


def _qmake_values(text: str) -> Iterator[_Value]:
    for pattern, answer in _ANSWER_OF_QMAKE_LINE.items():
        if found := re.search(pattern, text, re.MULTILINE):
            yield _Value(pattern, answer, *found.span(1), found[1])


def _with_value(text: str, place: _Value, value: str) -> str:
    return text[: place.start] + value + text[place.end :]
