"""What one release has to tell the next."""

import posixpath
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from ...answers.findings import Refusal, error
from ...render.record import RECORD_FILE, Record, unpack
from ...trees.cmake import calls_of, read_calls
from ..checkout import CMAKE, CODE
from ..sides import Sides
from ..snapshot import Snapshot


def todays_record(snapshot: Snapshot) -> Record:
    try:
        return unpack(snapshot.read(RECORD_FILE) or "")
    except ValueError as problem:
        raise unusable_record(snapshot, problem) from None


def unusable_record(snapshot: Snapshot, problem: ValueError) -> Refusal:
    reason = "it is missing" if snapshot.read(RECORD_FILE) is None else str(problem)
    cure = (
        f"restore it; or delete it, and run the update of cuda-qt {snapshot.version()}, "
        "which writes it again"
    )
    return Refusal(error(RECORD_FILE, f"{reason}, and git has no whole copy", cure))


@dataclass(frozen=True)
class Migration:
    """Takes a project of `release` to the release after it. `<id>` stands for the project's."""

    release: str
    read_record: Callable[[Snapshot], Record] = todays_record
    renamed_answers: Mapping[str, str] = field(default_factory=dict)
    change_answers: Callable[[dict[str, Any]], dict[str, Any]] = dict
    change_answers_file: Callable[[str], str] = str  # for its comments
    renamed_files: Mapping[str, str] = field(default_factory=dict)
    renamed_calls: Mapping[str, str] = field(default_factory=dict)  # of CMake functions
    change_files: Callable[[Sides], None] = lambda sides: None  # sees the files' old names

    def migrate_answers(self, answers: Mapping[str, Any]) -> dict[str, Any]:
        renamed = {self.renamed_answers.get(name, name): value for name, value in answers.items()}
        return self.change_answers(renamed)

    def give_new_files_their_old_names(self, sides: Sides) -> None:
        """Until `migrate_files`. So earlier migrations need not know of this one's names."""
        for old, new in _with_id(self.renamed_files, sides.id).items():
            if new in sides.new:
                sides.new[old] = sides.new.pop(new)

    def migrate_files(self, sides: Sides) -> None:
        self.change_files(sides)
        for old, new in _with_id(self.renamed_files, sides.id).items():
            if old in sides.new:
                sides.new[new] = sides.new.pop(old)
            if old in sides.base:
                _rename_file(sides, old, new)

    def migrate_calls(self, sides: Sides) -> None:
        names = _with_id(self.renamed_calls, sides.id)
        cmake_files = [name for name in sides.mine if name.endswith(CMAKE)]
        for file in filter(sides.is_edited, cmake_files):
            for own in _functions_in(sides.mine[file]) - _functions_in(sides.base_text(file)):
                names.pop(own, None)  # the owner's function, which only has the same name
        for file in cmake_files:
            sides.rewrite(file, partial(_with_calls_renamed, names=names))


def _with_id(names: Mapping[str, str], id: str) -> dict[str, str]:
    return {old.replace("<id>", id): new.replace("<id>", id) for old, new in names.items()}


def _rename_file(sides: Sides, old: str, new: str) -> None:
    if new in sides.mine and new not in sides.base:
        reason = f"the template has renamed {old} to this, and a file of yours is in the way"
        raise Refusal(error(new, reason, "rename your file, and commit"))
    sides.base[new] = sides.base.pop(old)
    if new in sides.new:
        sides.base[new] = sides.base[new]._replace(feature=sides.new[new].feature)
    sides.carried[new] = sides.carried.pop(old, [])
    if old in sides.mine:
        sides.mine[new] = sides.mine.pop(old)
        sides.moved[new] = old
    # Other files name it by its path, or, where it stays in its folder, by its name alone.
    if posixpath.dirname(old) == posixpath.dirname(new):
        old, new = posixpath.basename(old), posixpath.basename(new)
    mention = re.compile(rf"(?<![\w.-]){re.escape(old)}(?![\w.-])")
    for name, text in list(sides.mine.items()):
        if name.endswith((*CODE, *CMAKE, ".pro", ".pri")) and mention.search(text):
            sides.rewrite(name, partial(mention.sub, new))


def _functions_in(text: str) -> set[str]:
    return {call.arguments[0].lower() for call in calls_of(text, "function", "macro") if call.words}


def _with_calls_renamed(text: str, names: Mapping[str, str]) -> str:
    # From the end, so that each change leaves the places before it as they are.
    for call in reversed(list(read_calls(text))):
        if call.command in names:
            text = text[: call.name.start] + names[call.command] + text[call.name.end :]
    return text
