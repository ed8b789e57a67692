"""Refuses a change of answers that takes away something that the owner's code is built with."""

import posixpath
import re
from collections import deque
from collections.abc import Iterator, Mapping
from typing import Any

from ..answers.findings import Finding, Refusal, error
from ..answers.project import Project
from ..facts.libraries import libraries
from ..trees.cmake import Call, calls_of, read_calls
from .checkout import CMAKE, CODE, SOURCES
from .includes import included_files, included_names, with_all_included, without_comments
from .sides import Sides

_DEVICE_FUNCTION = re.compile(r"__device__[^;{}=\[]*?\b(\w+)\s*\([^;{}]*\)[\w\s]*([;{:])")
_EXTERN_VARIABLE = re.compile(r"\bextern\s+__(?:device|constant|managed)__[^;(]*?(\w+)[\s\[\]\w]*;")
_CURE = "keep that answer, or change the file first"


def check_nothing_needed_is_gone(
    sides: Sides, files: Mapping[str, str], before: Mapping[str, Any], after: Project
) -> None:
    """`files` are the texts after the update, and `before` the answers before it."""
    calls = _calls_in_the_build(files)
    built = with_all_included(_sources_named_by(calls, files), files)
    owners = {name: files[name] for name in built if _is_the_owners(sides, name, files[name])}
    findings = [
        *_headers_of_dropped_libraries(owners, before, after),
        *_headers_of_dropped_features(sides, owners, set(built)),
        *_dropped_targets(sides, calls),
        *_dropped_functions(files, calls),
        *_deleted_files_needed_now(sides, files, calls, set(built)),
    ]
    if before.get("separable_compilation") and not after.separable_compilation:
        findings += _device_code_of_other_files(owners, files)
    if findings:
        raise Refusal(*findings)


def _is_the_owners(sides: Sides, name: str, text: str) -> bool:
    return name not in sides.new or sides.new[name].text != text


def _calls_in_the_build(files: Mapping[str, str]) -> dict[str, list[Call]]:
    """For each CMake file that the root file reaches by plain paths."""
    calls: dict[str, list[Call]] = {}
    waiting = deque(["CMakeLists.txt"])
    while waiting:
        name = waiting.popleft()
        if name in calls or name not in files:
            continue
        calls[name] = list(read_calls(files[name]))
        for call in calls[name]:
            if call.command == "add_subdirectory" and call.words:
                waiting.append(_path(name, f"{call.arguments[0]}/CMakeLists.txt"))
            elif call.command == "include" and call.words:
                waiting.append(_path(name, call.arguments[0]))
    return calls


def _sources_named_by(calls: Mapping[str, list[Call]], files: Mapping[str, str]) -> list[str]:
    named = []
    for name, calls_of_file in calls.items():
        for call in calls_of_file:
            named += [_path(name, word) for word in call.arguments if word.endswith(CODE)]
            if call.command == "cuda_qt_kernel" and call.words:
                kernel = call.arguments[0]
                named.append(_path(name, f"{kernel}.cu"))
                named += [f"tests/{kernel}_test{ending}" for ending in SOURCES]
    return [name for name in named if name in files]


def _path(cmake_file: str, word: str) -> str:
    if word.startswith("${PROJECT_SOURCE_DIR}/"):
        return word.partition("/")[2]
    relative = re.sub(r"^\$\{CMAKE_CURRENT_\w+_DIR\}/", "", word)
    return posixpath.normpath(posixpath.join(posixpath.dirname(cmake_file), relative))


def _headers_of_dropped_libraries(
    owners: Mapping[str, str], before: Mapping[str, Any], after: Project
) -> Iterator[Finding]:
    dropped = []  # each answer, with a pattern for the headers that it provided
    if before.get("front_end") == "qt" and not after.qt:
        dropped.append(("front_end", r"Q[A-Zt][\w/]*"))
    if before.get("gtest") and not after.gtest:
        dropped.append(("gtest", "gtest/.*"))
    for name, library in libraries().items():
        if name in str(before.get("cuda_libraries")).split() and not after.uses[name]:
            # The driver's cuda.h is left out: much code includes it and calls nothing in it.
            dropped.append(("cuda_libraries", rf"{library.name}\w*\.h"))
    for name, text in owners.items():
        for answer, pattern in dropped:
            if headers := [each for each in included_names(text) if re.fullmatch(pattern, each)]:
                reason = f"{name} includes {headers[0]}, and would no longer build"
                yield error(answer, reason, _CURE)


def _headers_of_dropped_features(
    sides: Sides, owners: Mapping[str, str], built: set[str]
) -> Iterator[Finding]:
    """A header stays while it is included, but the sources behind it leave the build."""
    for names in sides.dropped_features().values():
        sources = [name for name in names if name.endswith(SOURCES) and "tests/" not in name]
        if not sources or built.intersection(sources):
            continue
        for name in sorted(owners.keys() - set(names)):
            if headers := included_files(name, owners[name], names):
                reason = f"it includes {headers[0]}, whose code these answers take out of the build"
                yield error(name, reason, "keep the answers as they are, or change that file first")


def _dropped_targets(sides: Sides, calls: Mapping[str, list[Call]]) -> Iterator[Finding]:
    old_texts = [sides.base_text(name) for name in sides.base if name.endswith(CMAKE)]
    old_targets = {_target_made_by(call) for text in old_texts for call in read_calls(text)}
    targets = {_target_made_by(call) for each in calls.values() for call in each}
    gone = {target for target in old_targets - targets if target.startswith(f"{sides.id}_")}
    for name, calls_of_file in calls.items():
        for call in calls_of_file:
            if used := gone.intersection(call.arguments):
                reason = f"it uses the target {min(used)}, which these answers remove"
                yield error(name, reason, "keep the answers as they are, or change that file first")


def _dropped_functions(
    files: Mapping[str, str], calls: Mapping[str, list[Call]]
) -> Iterator[Finding]:
    definitions = [
        call
        for name, text in files.items()
        if name.endswith(CMAKE)
        for call in calls_of(text, "function", "macro")
    ]
    defined = {call.arguments[0] for call in definitions if call.words}
    for name, calls_of_file in calls.items():
        for call in calls_of_file:
            is_ours = call.command.startswith("cuda_qt_") and not name.startswith("cmake/cuda-qt/")
            if is_ours and call.command not in defined:
                reason = f"it calls {call.command}, which a project with these answers lacks"
                cure = "remove that call, or give the answer that has it: see the reference page"
                yield error(name, reason, cure)


def _deleted_files_needed_now(
    sides: Sides, files: Mapping[str, str], calls: Mapping[str, list[Call]], built: set[str]
) -> Iterator[Finding]:
    """A file that the owner deleted stays deleted, but the template's new lines may name it."""
    deleted = sides.new.keys() - files.keys()

    def needed_by(name: str, text: str) -> set[str]:
        if name in calls:
            paths = {_path(name, word) for call in read_calls(text) for word in call.arguments}
            return deleted & paths
        return set(included_files(name, text, deleted))

    for name in sorted({*calls, *built}):
        for missing in needed_by(name, files[name]) - needed_by(name, sides.mine.get(name, "")):
            reason = f"you deleted it, and after this update {name} would need it"
            yield error(missing, reason, "restore it with git, and commit")


def _target_made_by(call: Call) -> str:
    makes_target = call.command in ("add_executable", "add_library") and call.words
    return call.arguments[0] if makes_target else ""


def _device_code_of_other_files(
    owners: Mapping[str, str], files: Mapping[str, str]
) -> Iterator[Finding]:
    for name in sorted(name for name in owners if name.endswith(".cu")):
        included = with_all_included([name], files)
        code = "\n".join(without_comments(files[each]) for each in included)
        functions = _DEVICE_FUNCTION.findall(code)
        defined = {function for function, ending in functions if ending != ";"}
        declared = [function for function, _ in functions if function not in defined]
        # Its declaration is one mention, so a use makes two.
        for symbol in [*declared, *_EXTERN_VARIABLE.findall(code)]:
            if len(re.findall(rf"\b{symbol}\b", code)) > 1:
                reason = f"{name} uses {symbol} from another .cu file, and would no longer build"
                yield error("separable_compilation", reason, _CURE)
                break
