"""What a tree's CMake files say, read without running them."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..answers.findings import Refusal, error

_MOST_FILES = 300
_MOST_CHARACTERS = 1 << 18
_STRING_OR_COMMENT = re.compile(r'("(?:[^"\\]|\\.)*")|#\[(=*)\[.*?(?:\]\2\]|\Z)|#[^\n]*', re.DOTALL)
_CALL = re.compile(r"\b(\w+)[ \t]*\(([^()]*)\)")


class Call(NamedTuple):
    command: str
    arguments: list[str]


def calls_in(file: Path) -> list[Call]:
    """Conditions are not judged. A file that cannot be read has none."""
    try:
        with file.open(encoding="utf-8", errors="replace") as stream:
            text = _STRING_OR_COMMENT.sub(r"\1", stream.read(_MOST_CHARACTERS))
    except OSError:
        return []
    return [
        Call(command.lower(), [word.strip('"') for word in re.findall(r'"[^"]*"|\S+', arguments)])
        for command, arguments in _CALL.findall(text)
    ]


def calls_in_tree(folder: Path) -> Iterator[Call]:
    """From CMakeLists.txt, and the files that it reaches by plain paths."""
    files = [folder / "CMakeLists.txt"]
    for file in files:  # grows
        for call in calls_in(file):
            yield call
            if call.command in ("include", "add_subdirectory") and call.arguments:
                name = re.sub(r"^\$\{\w+_(?:SOURCE|LIST)_DIR\}/", "", call.arguments[0])
                name += "/CMakeLists.txt" if call.command == "add_subdirectory" else ""
                path = Path(os.path.normpath(file.parent / name))
                # The template's modules pass settings on, and choose none.
                is_new = path not in files and path.parent.name != "cuda-qt"
                if is_new and len(files) < _MOST_FILES and os.path.isfile(path):
                    files.append(path)


def values_of(variable: str, calls: list[Call]) -> list[str]:
    """Each value given to the variables, or target properties, that this pattern matches."""
    values = []
    for command, arguments in calls:
        if command == "list" and len(arguments) > 1 and re.fullmatch(variable, arguments[1]):
            values.append("${computed}")
        sets_properties = command in ("set_target_properties", "set_property")
        if not (sets_properties or command == "set" or command.endswith("_default")):
            continue
        for at, word in enumerate(arguments if sets_properties else arguments[:1]):
            if re.fullmatch(variable, word):
                rest = arguments[at + 1 : at + 2 if command == "set_target_properties" else None]
                values.append(re.sub(";?(CACHE;.*|PARENT_SCOPE)$", "", ";".join(rest)))
    return [value for value in dict.fromkeys(values) if value not in ("", "$ENV{CUDAARCHS}")]


def read_presets(folder: Path) -> list[str]:
    names: list[str] = []
    files = [*folder.glob("CMakePresets.json"), *folder.glob("CMakeUserPresets.json")]
    for file in files:  # grows with each `include`
        try:
            presets = json.loads(file.read_bytes())
            included = [_included(name, file, folder) for name in presets.get("include", [])]
            visible = [p for p in presets.get("configurePresets", []) if not p.get("hidden")]
            names += [str(preset["name"]) for preset in visible]
        except (OSError, ValueError, AttributeError, KeyError, TypeError) as problem:
            reason = f"cannot be read as CMake presets: {problem}"
            cure = "check it with `cmake --list-presets`"
            raise Refusal(error(str(file), reason, cure)) from None
        files += [path for path in included if path and path not in files]
    return names


def _included(name: str, file: Path, folder: Path) -> Path | None:
    """None where the path depends on the machine, as a matrix's rows may not."""
    name = name.replace("${fileDir}", ".").replace("${sourceDir}", str(folder.absolute()))
    return None if re.search(r"\$\w*\{", name) else (file.parent / name).resolve()
