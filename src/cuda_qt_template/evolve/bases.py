"""Finds the base that each file really has.

The record can be wrong about a file: after two branches were merged, or after an update was undone
in part. A merge against a wrong base would take the template's old lines for the owner's edits.
"""

from collections.abc import Mapping
from itertools import combinations
from typing import Any

from .. import __version__
from ..answers.check import review
from ..render.features import Owner
from ..render.record import Original, Record, digest_of
from .checkout import Checkout
from .history import text_with_digest, texts_dropped_by_merges, was_removed_by_an_update
from .merging import has_every_change
from .past_answers import records_for
from .sides import Sides

_MOST_ANSWERS_TO_COMBINE = 4


def records_of_unrecorded_answers(
    checkout: Checkout, stored: Mapping[str, Any], applied: Mapping[str, Any]
) -> list[Record]:
    """What the answers in .cuda-qt.yaml would generate, where they differ from the record's.

    Some may have been applied on a branch, and others only typed. So each choice of them is tried.
    """
    if checkout.version != __version__:
        return []
    answers = review({"project_slug": applied["project_slug"], **stored}).project.answers
    different = [name for name in answers if answers[name] != applied.get(name)]
    if not different and not checkout.added:
        return []
    sizes = range(1, len(different)) if len(different) <= _MOST_ANSWERS_TO_COMBINE else []
    parts = [part for size in sizes for part in combinations(different, size)]
    choices = [{name: answers[name] for name in names} for names in [*parts, different]]
    return records_for(checkout, ({**applied, **choice} for choice in choices))


def find_true_bases(
    checkout: Checkout, sides: Sides, unrecorded: list[Record], earlier: list[Record]
) -> None:
    for record in unrecorded:
        _follow_stored_answers(sides, record)
    _follow_earlier_records(sides, earlier)
    _bring_back_what_another_update_removed(checkout, sides)
    _find_texts_of_the_templates_files(checkout, sides)
    _follow_merges_that_took_one_side(checkout, sides, earlier)


def _bring_back_what_another_update_removed(checkout: Checkout, sides: Sides) -> None:
    """That update ran on another branch, or was undone in part. The owner deleted nothing."""
    for name in (sides.base.keys() & sides.new.keys()) - sides.mine.keys():
        if was_removed_by_an_update(checkout, name):
            del sides.base[name]


def _find_texts_of_the_templates_files(checkout: Checkout, sides: Sides) -> None:
    """The record has only their digests. With no text, the whole file is a conflict."""
    for name, original in sides.base.items():
        if original.owner is Owner.TEMPLATE and original.text is None and sides.is_edited(name):
            is_unchanged = name in sides.new and sides.new[name].digest == original.digest
            text = (
                sides.new_text(name)
                if is_unchanged
                else text_with_digest(checkout, name, original.digest)
            )
            sides.base[name] = original._replace(text=text)


def _follow_merges_that_took_one_side(
    checkout: Checkout, sides: Sides, earlier: list[Record]
) -> None:
    """`git checkout --ours` loses the update that the other branch gave to a file.

    The file's lines alone do not prove that: the owner may have refused the update in a conflict.
    """
    for name in sorted(filter(sides.is_edited, sides.base)):
        recorded = sides.base_text(name)
        if not recorded:
            continue
        for version in _versions_of(name, earlier):
            if version.digest == sides.base[name].digest:
                continue
            older = version.text or text_with_digest(checkout, name, version.digest)
            if not older or not _descends_from(sides.mine[name], older, recorded):
                continue
            dropped = texts_dropped_by_merges(checkout, name)
            if any(_descends_from(text, recorded, older) for text in dropped):
                sides.set_base(name, older)
                sides.notes.append(f"{name} lost an earlier update in a merge, and now gets it.")
                break


def _descends_from(text: str, this: str, other: str) -> bool:
    """Whether `text` has every line that only `this` has, and none that only `other` has."""
    lines, these, others = (set(each.splitlines()) for each in (text, this, other))
    return these != others and these - others <= lines and lines.isdisjoint(others - these)


def _versions_of(name: str, records: list[Record]) -> list[Original]:
    return list(dict.fromkeys(record.files[name] for record in records if name in record.files))


def _follow_stored_answers(sides: Sides, generated: Record) -> None:
    """`generated` comes from answers that the record lacks, and that a branch may have applied."""
    for name in sorted({*sides.base, *generated.files}):
        if name in sides.mine and name in generated.files:
            _adopt_if_it_fits(sides, name, generated.files[name])
        elif name not in sides.mine and name not in generated.files:
            del sides.base[name]


def _follow_earlier_records(sides: Sides, earlier: list[Record]) -> None:
    for name in sorted(sides.mine.keys() & {*sides.base, *sides.new}):
        was_recorded = name in sides.base
        # All are tried: after one has fitted, a later one can fit better.
        fitted = [_adopt_if_it_fits(sides, name, each) for each in _versions_of(name, earlier)]
        if any(fitted) and was_recorded:
            sides.notes.append(f"{name} lacked an earlier update, which it now gets.")
    for record in earlier:
        _bring_back_lost_features(sides, record)


def _adopt_if_it_fits(sides: Sides, name: str, candidate: Original) -> bool:
    base, mine = sides.base.get(name), sides.mine[name]
    if not sides.is_edited(name) or (base and base.digest == candidate.digest):
        return False
    if candidate.digest == digest_of(mine):
        fits = True
    elif candidate.text is None:
        fits = False
    elif base is None:
        fits = _has_most_lines(mine, candidate.text)
    else:
        fits = base.text is not None and has_every_change(mine, base.text, candidate.text)
    if fits:
        sides.base[name] = (base or candidate)._replace(
            digest=candidate.digest, text=candidate.text
        )
    return fits


def _has_most_lines(text: str, original: str) -> bool:
    """Tells an edited copy from another file of the same name."""
    lines = set(original.splitlines())
    return 2 * len(lines & set(text.splitlines())) > len(lines)


def _bring_back_lost_features(sides: Sides, earlier: Record) -> None:
    """Those that came after this record, and of which no file is left, as after `git clean`."""
    lost = []
    for names in sides.files_by_feature().values():
        if not any(name in sides.mine or name in earlier.files for name in names):
            lost += names
    # Files that are all the user's are more likely deleted on purpose.
    if any(sides.base[name].owner is not Owner.USER for name in lost):
        for name in lost:
            del sides.base[name]
