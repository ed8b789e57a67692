"""Turns blockers into lines of the doctor's report, with repeats grouped."""

import os
import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from ...facts.toolkits import Version
from ...trees.conditions import Applies
from ...trees.values import Place
from ..checks import Check
from .kinds import Blocker, kinds

_MOST_PLACES_SHOWN = 5
_MOST_NAMES_SHOWN = 8
_WHY_A_WARNING = {
    Applies.UNKNOWN: "; doctor cannot tell whether that stops this build",
    Applies.ON_REQUEST: "; the default build does not seem to use that",
}


def report(
    blockers: list[Blocker], folder: Path, cuda: Version, installed: dict[Version, Path]
) -> list[Check]:
    """Errors come first. A place that several builds share counts once, at its most certain."""
    distinct = {}
    for blocker in sorted(blockers, key=lambda blocker: blocker.applies):
        distinct[blocker.kind, blocker.place, blocker.name] = blocker
    groups: dict[tuple[bool, int, str], list[Blocker]] = defaultdict(list)
    order = list(kinds())
    for blocker in distinct.values():
        is_warning = kinds()[blocker.kind].warning or not blocker.applies.is_certain
        groups[is_warning, order.index(blocker.kind), str(blocker.fields)].append(blocker)
    return [_check(groups[key], key[0], folder, cuda, installed) for key in sorted(groups)]


def _check(
    group: list[Blocker],
    is_warning: bool,
    folder: Path,
    cuda: Version,
    installed: dict[Version, Path],
) -> Check:
    name, kind = group[0].kind, kinds()[group[0].kind]
    names = sorted({blocker.name for blocker in group}, key=_numbers_in_order)
    fields = {"names": _first_few(names, _MOST_NAMES_SHOWN), "cuda": cuda, **group[0].fields}
    places = tuple(_spelt(place, folder) for place in sorted({each.place for each in group}))
    detail = f"{_first_few(places, _MOST_PLACES_SHOWN)}: {kind.problem.format(**fields)}"
    detail += _WHY_A_WARNING.get(max(blocker.applies for blocker in group), "")
    fix = kind.edit.format(**fields)
    older = [blocker.older_toolkit for blocker in group if blocker.older_toolkit]
    if len(older) == len(group) and min(older) < cuda:
        fix += f". Or build with {_older_toolkit(min(older), installed)}"
    return Check(name, "warning" if is_warning else "error", detail, fix, places)


def _older_toolkit(newest: Version, installed: dict[Version, Path]) -> str:
    if at_hand := [version for version in installed if version <= newest]:
        return f"your CUDA {max(at_hand)}, at {installed[max(at_hand)]}"
    return f"CUDA {newest}"


def _numbers_in_order(name: str) -> tuple[int, str]:
    number = re.match(r"[0-9]{1,9}", name)
    return int(number[0]) if number else 0, name


def _spelt(place: Place, folder: Path) -> str:
    return f"{Path(os.path.relpath(place.file, folder)).as_posix()}:{place.line}"


def _first_few(texts: Sequence[str], most: int) -> str:
    more = f" and {len(texts) - most} more" if len(texts) > most else ""
    return ", ".join(texts[:most]) + more
