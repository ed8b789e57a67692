"""A three-way merge of one file. `git merge-file` decides what is a conflict."""

import json
import re
import tempfile
from collections.abc import Callable
from pathlib import Path, PurePath
from typing import NamedTuple
from xml.etree import ElementTree

import tomli
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from ..answers.findings import Refusal, error
from .git import git

_LABELS = ["-L", "yours", "-L", "as generated", "-L", "cuda-qt update"]
_MARKERS = re.compile(r"(?ms)^<{7} .*?^={7}$.*?^>{7} ")


class Merged(NamedTuple):
    text: str
    has_conflict: bool


def merge(name: str, base: str, mine: str, new: str) -> Merged:
    merged = _merged_by_git(base, mine, new)
    if merged is None:
        reason = "it has to be merged, but it is not UTF-8 text"
        raise Refusal(error(name, reason, "save it as UTF-8, and commit"))
    return merged


def has_every_change(text: str, before: str, after: str) -> bool:
    """Whether `text` already holds all that changes from `before` to `after`."""
    return _merged_by_git(before, text, after) == Merged(text, False)


def with_markers(mine: str, task: str) -> str:
    """A conflict that no merge has found. Its last line says what the owner has to do."""
    return f"<<<<<<< yours\n{mine}=======\n>>>>>>> cuda-qt update: {task}\n"


def has_markers(text: str) -> bool:
    return bool(_MARKERS.search(text))


def _merged_by_git(base: str, mine: str, new: str) -> Merged | None:
    """None for a file that git takes for binary, such as one saved as UTF-16."""
    with tempfile.TemporaryDirectory() as folder:
        sides = {"mine": mine, "base": base, "new": new}
        for side, text in sides.items():
            Path(folder, side).write_bytes(text.encode(errors="surrogateescape"))
        done = git(Path(folder), "merge-file", "--stdout", *_LABELS, *sides)
    if done.returncode not in range(128):  # below that, it is the number of conflicts
        return None
    return Merged(done.stdout.decode(errors="surrogateescape"), done.returncode > 0)


def syntax_error(name: str, text: str) -> str:
    """Empty for a file that parses, and for a kind of file that has no parser here."""
    parse = _PARSERS.get(PurePath(name).suffix)
    try:
        if parse:
            parse(text)
    except (ValueError, YAMLError, ElementTree.ParseError) as problem:
        return " ".join(str(problem).split())[:200]
    return ""


def _without_repeated_keys(pairs: list[tuple[str, object]]) -> None:
    keys = [key for key, _ in pairs]
    for key in keys:
        if keys.count(key) > 1:
            raise ValueError(f"the key {key} stands twice")


_PARSERS: dict[str, Callable[[str], object]] = {
    ".json": lambda text: json.loads(text, object_pairs_hook=_without_repeated_keys),
    ".toml": tomli.loads,
    ".yml": lambda text: YAML().load(text),
    ".ui": ElementTree.fromstring,
    ".qrc": ElementTree.fromstring,
}
