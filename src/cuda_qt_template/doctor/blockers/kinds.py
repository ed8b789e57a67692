"""The table of blockers, and one blocker at one place."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ...facts import load_table
from ...facts.removals import Removal
from ...facts.toolkits import Version
from ...trees.conditions import Applies
from ...trees.values import Place


class Kind(NamedTuple):
    problem: str
    edit: str
    argument: str = ""
    from_cuda: str = "0.0"
    warning: bool = False


class Blocker(NamedTuple):
    kind: str
    place: Place
    applies: Applies
    name: str = ""  # what was found there
    fields: Mapping[str, object] = {}
    older_toolkit: Version | None = None  # the newest that takes it as it is


@cache
def kinds() -> dict[str, Kind]:
    table = load_table(Path(__file__).with_name("kinds.yaml"))
    return {name: Kind(**row) for name, row in table.items()}


def removed(kind: str, removal: Removal, name: str, place: Place, applies: Applies) -> Blocker:
    fields = {"release": removal.release, "what": removal.what, "edit": removal.edit}
    # An older toolkit is no way round what depends on the GPU.
    older = None if removal.from_architecture else removal.last_release
    return Blocker(kind, place, applies, name, fields, older)
