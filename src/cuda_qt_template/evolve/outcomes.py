"""What becomes of each file, once the three sides are known."""

import posixpath
from collections.abc import Mapping
from typing import Literal, NamedTuple

from ..render.features import Owner
from .checkout import CODE
from .includes import with_all_included
from .merging import has_markers, merge, syntax_error, with_markers
from .sides import Sides

Action = Literal["added", "replaced", "merged", "removed", "kept", "conflict"]
_RETIRED = "the template no longer has this file. Move your change elsewhere, and delete the file"


class Outcome(NamedTuple):
    text: str | None  # None for no file
    reason: str = ""  # why something was held back
    has_conflict: bool = False


def outcomes_of(sides: Sides, on_disk: Mapping[str, str]) -> dict[str, Outcome]:
    _keep_edited_features_together(sides)
    outcomes = {name: _outcome(sides, name) for name in {*sides.base, *sides.mine, *sides.new}}
    _keep_what_is_included(sides, outcomes)
    for name in outcomes.keys() & on_disk.keys():
        outcomes[name] = _conflict_if_broken(name, on_disk[name], outcomes[name])
    return outcomes


def _conflict_if_broken(name: str, before: str, outcome: Outcome) -> Outcome:
    """Changes that lie apart can still clash, as when each side adds the same key to a table."""
    if outcome.has_conflict or outcome.text is None or outcome.text == before:
        return outcome
    problem = syntax_error(name, outcome.text)
    if not problem or syntax_error(name, before):
        return outcome
    marked = with_markers("", f"after the merge: {problem}") + outcome.text
    return Outcome(marked, has_conflict=True)


def _keep_edited_features_together(sides: Sides) -> None:
    """An edited file is never removed, and it is of little use without the rest of its feature."""
    for names in sides.dropped_features().values():
        if edited := sorted(filter(sides.is_edited, names)):
            for name in set(names) - set(edited):
                if sides.base[name].owner is not Owner.TEMPLATE:
                    sides.kept.setdefault(name, f"it belongs with {edited[0]}, which you edited")


def _outcome(sides: Sides, name: str) -> Outcome:
    base, mine, new = sides.base.get(name), sides.mine.get(name), sides.new.get(name)
    if mine is not None and has_markers(mine):  # from a migration
        return Outcome(mine, has_conflict=True)
    if new is None:
        return _no_longer_generated(sides, name)

    is_as_before = base is not None and base.digest == new.digest
    if mine is None:
        if base is None or new.owner is Owner.TEMPLATE:
            return Outcome(new.text)
        return Outcome(None, "" if is_as_before else "deleted, as you left it")
    if name in sides.kept and not is_as_before and not sides.is_edited(name):
        return Outcome(mine, sides.kept[name])
    if new.owner is Owner.USER and not is_as_before and (partner := _edited_partner(sides, name)):
        return Outcome(mine, f"it belongs with {partner}, which you edited")
    if not sides.is_edited(name) or mine == new.text:
        return Outcome(new.text)
    if is_as_before:
        return Outcome(mine)
    if base and new.owner is Owner.USER:
        return Outcome(mine, "it is yours")
    merged = merge(name, sides.base_text(name), mine, sides.new_text(name))
    return Outcome(merged.text, has_conflict=merged.has_conflict)


def _edited_partner(sides: Sides, name: str) -> str | None:
    """A header and the source beside it change together, or not at all."""
    stem, ending = posixpath.splitext(name)
    if ending not in CODE or sides.is_edited(name):
        return None
    partners = (stem + other for other in CODE if other != ending)
    return next((partner for partner in partners if sides.is_edited(partner)), None)


def _no_longer_generated(sides: Sides, name: str) -> Outcome:
    base, mine = sides.base.get(name), sides.mine.get(name)
    if base is None or mine is None:
        return Outcome(mine)
    if name in sides.kept:
        return Outcome(mine, sides.kept[name])
    if not sides.is_edited(name):
        return Outcome(None)
    if base.owner is Owner.USER or base.feature in sides.dropped_features():
        return Outcome(mine, "you edited it, but it is no longer generated")
    # Its feature is still there, so the edit would leave the build without a word.
    return Outcome(with_markers(mine, _RETIRED), has_conflict=True)


def _keep_what_is_included(sides: Sides, outcomes: dict[str, Outcome]) -> None:
    staying = {name: each.text for name, each in outcomes.items() if each.text is not None}
    not_generated = [
        name for name in sorted(staying) if sides.is_edited(name) or name in sides.kept
    ]
    for name, user in with_all_included(not_generated, sides.mine | staying).items():
        if name not in staying and not _has_moved(name, staying):
            outcomes[name] = Outcome(sides.mine[name], f"{user} includes it")


def _has_moved(name: str, staying: dict[str, str]) -> bool:
    """An #include that found this file will find one of the same name in another folder."""
    return any(other.endswith(f"/{name.rpartition('/')[2]}") for other in staying)
