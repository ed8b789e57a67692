"""What one build hands to the compilers and the linker, whichever tool describes it."""

import glob
import os
import re
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ..facts.toolkits import Version
from .conditions import Applies
from .values import UNKNOWN, Item, Place, Value

COMPILED_SUFFIXES = (".cu", ".c", ".cc", ".cpp", ".cxx")
_MOST_STEPS = 1_000_000
_MOST_MATCHES = 20_000


class Tools(NamedTuple):
    """What conditions in the files are judged against."""

    on_windows: bool
    cuda: Version
    cuda_root: Path | None
    cmake: Version | None


class Statement(NamedTuple):
    """A command, a recipe or a setting, with its variables replaced."""

    name: str
    items: Value
    place: Place
    applies: Applies
    folder: Path  # where its relative paths start
    configuration: str = ""  # Visual Studio's, such as Debug|x64

    @property
    def words(self) -> list[str]:
        return [item.text for item in self.items]


class TooLarge(Exception):
    """The files take more steps to read than any real build does."""


@dataclass
class Build:
    tool: str  # CMake, qmake, make or MSBuild
    file: Path
    is_used: bool = True  # False for a second build of the same sources
    statements: list[Statement] = field(default_factory=list)
    # Flags, libraries and programs: every word that reaches a command line.
    arguments: Value = field(default_factory=list)
    # In these two, each text is a full path.
    sources: Value = field(default_factory=list)
    include_folders: Value = field(default_factory=list)
    makefiles: set[Path] = field(default_factory=set)  # those that it has reached
    # Why part of the build was not read.
    unread: str = ""
    steps: int = 0

    def named(self, *names: str) -> list[Statement]:
        return [statement for statement in self.statements if statement.name in names]

    def count_steps(self, steps: int = 1) -> None:
        self.steps += steps
        if self.steps > _MOST_STEPS:
            raise TooLarge

    def add_sources(self, items: Value, folder: Path) -> None:
        compiled = [item for item in items if item.text.endswith(COMPILED_SUFFIXES)]
        self.sources += as_paths(compiled, folder)

    def add_arguments(self, items: Value, folder: Path) -> None:
        self.arguments += items
        for before, item in zip([None, *items], items, strict=False):
            if before and before.text in ("-I", "-isystem"):
                self.include_folders += as_paths([item], folder)
            elif re.match(r"-I.", item.text):
                self.include_folders += as_paths([item._replace(text=item.text[2:])], folder)


def as_paths(items: Value, folder: Path) -> Value:
    return [item._replace(text=str(path_of(item, folder))) for item in items]


def path_of(item: Item, folder: Path) -> Path:
    return Path(os.path.normpath(folder / item.text.strip().replace("\\", "/")))


def matching_files(pattern: Item, folder: Path, recursive: bool = False) -> Value:
    """A recursive search stays inside the folder, so that it cannot walk the whole disk."""
    if UNKNOWN in pattern.text:
        return [pattern]
    text = pattern.text
    if recursive and path_of(pattern, folder).is_relative_to(folder):
        text = os.path.join(os.path.dirname(text), "**", os.path.basename(text))
    else:
        recursive = False
    names = islice(glob.iglob(text, root_dir=folder, recursive=recursive), _MOST_MATCHES)
    return [pattern._replace(text=name.replace("\\", "/")) for name in sorted(names)]


def from_environment(name: str, place: Place) -> Value:
    """Only CUDA's variables are read, so that no secret can end up in a report."""
    if name not in os.environ:
        return [Item("", place, Applies.BY_DEFAULT)]
    is_read = "CUDA" in name or name == "OS"
    return [Item(os.environ[name] if is_read else UNKNOWN, place, Applies.BY_DEFAULT)]
