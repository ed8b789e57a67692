"""What a tree's CMake files say, read without running them."""

import json
import os
import re
from collections import deque
from collections.abc import Iterator
from pathlib import Path

from ..answers.findings import Refusal, error
from .cmake import Call, read_calls
from .text import read_text

_MOST_FILES = 300
COMPUTED = "${computed}"


def calls_in(file: Path) -> list[Call]:
    """Conditions are not judged. A file that cannot be read has no calls."""
    return list(read_calls(read_text(file)))


def calls_in_tree(folder: Path) -> Iterator[Call]:
    """From CMakeLists.txt, and the files that it reaches by plain paths."""
    waiting = deque([folder / "CMakeLists.txt"])
    seen = set(waiting)
    while waiting:
        file = waiting.popleft()
        for call in calls_in(file):
            yield call
            reached = _file_reached_by(call, file.parent)
            if reached and reached not in seen and len(seen) < _MOST_FILES:
                seen.add(reached)
                waiting.append(reached)


def _file_reached_by(call: Call, folder: Path) -> Path | None:
    if call.command not in ("include", "add_subdirectory") or not call.arguments:
        return None
    name = re.sub(r"^\$\{\w+_(?:SOURCE|LIST)_DIR\}/", "", call.arguments[0])
    path = Path(os.path.normpath(folder / name))
    if call.command == "add_subdirectory":
        path /= "CMakeLists.txt"
    # The template's modules pass settings on, and choose none.
    return path if path.parent.name != "cuda-qt" and os.path.isfile(path) else None


def values_of(variable: str, calls: list[Call]) -> list[str]:
    """Each value given to the variables, or target properties, that this pattern matches."""
    values = [
        ";".join(items)
        for call in calls
        for name, items in assignments_in(call)
        if re.fullmatch(variable, name)
    ]
    return [value for value in dict.fromkeys(values) if value not in ("", "$ENV{CUDAARCHS}")]


def assignments_in(call: Call) -> list[tuple[str, list[str]]]:
    """The variables or properties that a call sets, each with its items."""
    arguments = call.arguments
    if len(arguments) < 2:
        return []
    if call.command == "set" or call.command.endswith("_default"):
        name, *items = arguments
        for keyword in ("CACHE", "PARENT_SCOPE"):
            if keyword in items:
                items = items[: items.index(keyword)]
        return [(name, items)]
    if call.command == "list":
        return [(arguments[1], [COMPUTED])]
    if call.command == "set_property" and "PROPERTY" in arguments[:-1]:
        name, *items = arguments[arguments.index("PROPERTY") + 1 :]
        return [(name, items)]
    if call.command == "set_target_properties" and "PROPERTIES" in arguments:
        pairs = arguments[arguments.index("PROPERTIES") + 1 :]
        return [(name, [value]) for name, value in zip(pairs[::2], pairs[1::2], strict=False)]
    return []


def read_presets(folder: Path) -> list[str]:
    names: list[str] = []
    waiting = deque([*folder.glob("CMakePresets.json"), *folder.glob("CMakeUserPresets.json")])
    seen = set(waiting)
    while waiting:
        file = waiting.popleft()
        try:
            presets = json.loads(file.read_bytes())
            included = [_included(name, file, folder) for name in presets.get("include", [])]
            visible = [p for p in presets.get("configurePresets", []) if not p.get("hidden")]
            names += [str(preset["name"]) for preset in visible]
        except (OSError, ValueError, AttributeError, KeyError, TypeError) as problem:
            reason = f"cannot be read as CMake presets: {problem}"
            cure = "check it with `cmake --list-presets`"
            raise Refusal(error(str(file), reason, cure)) from None
        for path in included:
            if path and path not in seen:
                seen.add(path)
                waiting.append(path)
    return names


def _included(name: str, file: Path, folder: Path) -> Path | None:
    """None where the path depends on the machine, as a matrix's rows may not."""
    name = name.replace("${fileDir}", ".").replace("${sourceDir}", str(folder.absolute()))
    return None if re.search(r"\$\w*\{", name) else (file.parent / name).resolve()
