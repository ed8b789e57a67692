"""Answers that may have shaped a project's files, although no record has them."""

import contextlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from .. import __version__
from ..answers.check import accept_stored, review
from ..answers.findings import Refusal
from ..render.files import record_of, without_answers_file
from ..render.record import Record
from .checkout import Checkout
from .git import sides_of_merge
from .snapshot import Snapshot

Answers = Mapping[str, Any]


def records_for(checkout: Checkout, candidates: Iterable[Answers]) -> list[Record]:
    """What each set of answers generates. Those that cannot work generated nothing."""
    records = []
    for answers in candidates:
        with contextlib.suppress(Refusal):
            project = accept_stored(answers).project
            project = replace(project, embedded=checkout.embedded, added=checkout.added)
            records.append(without_answers_file(record_of(project)))
    return records


def records_of_past_answers(
    checkout: Checkout, commits: list[str], known: list[Record]
) -> list[Record]:
    """A record can be undone, or lost in a merge, while the files keep its update."""
    if checkout.version != __version__:
        return []
    recorded = [record.answers for record in known if record.version == __version__]
    unrecorded: list[Answers] = []
    for commit in commits:
        for answers in _answers_behind(checkout, commit):
            if answers not in recorded and answers not in unrecorded:
                unrecorded.append(answers)
    return records_for(checkout, unrecorded)


def _answers_behind(checkout: Checkout, commit: str) -> Iterator[Answers]:
    """The commit's own. For a merge, also each parent's with the other parent's changes."""
    if own := _answers_at(checkout, commit):
        yield own
    sides = [_answers_at(checkout, side) for side in sides_of_merge(checkout.folder, commit)]
    if sides and all(sides):
        ancestor, ours, theirs = sides
        for one, other in ((ours, theirs), (theirs, ours)):
            changes = {name: value for name, value in other.items() if value != ancestor[name]}
            yield {**one, **changes}


def _answers_at(checkout: Checkout, commit: str) -> Answers:
    """Empty where they cannot be read, or are of another release."""
    snapshot = Snapshot(checkout, commit)
    with contextlib.suppress(Refusal):
        if snapshot.version() == __version__:
            return review(snapshot.answers()).project.answers
    return {}
