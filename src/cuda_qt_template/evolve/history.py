"""What was generated in a project: its record, and the earlier records that git has."""

import contextlib
from collections.abc import Callable, Iterator
from typing import NamedTuple

from .. import __version__
from ..answers.check import review
from ..answers.files import ANSWERS_FILE
from ..answers.findings import Refusal, error
from ..render.record import RECORD_FILE, Record, digest_of, unpack
from .checkout import Checkout, version_number
from .git import commits_that_changed, last_commit_that_deleted, sides_of_merge
from .merging import merge
from .migrations import record_in
from .past_answers import records_of_past_answers
from .snapshot import Snapshot

_MOST_RECORDS = 30
_MOST_VERSIONS_OF_A_FILE = 200


class History(NamedTuple):
    record: Record
    # Those of merges, then the committed ones with the newest first, then those of past answers.
    earlier: list[Record]

    @property
    def oldest_version(self) -> str:
        return min((record.version for record in [self.record, *self.earlier]), key=version_number)


def read_history(checkout: Checkout) -> History:
    """Where the record on disk is missing or damaged, the newest whole one takes its place."""
    _check_record_is_not_newer(checkout)
    commits = commits_that_changed(checkout.folder, [ANSWERS_FILE, RECORD_FILE], _MOST_RECORDS)
    committed = _committed_records(checkout, commits)
    earlier = [*_records_of_merges(checkout, commits), *committed]
    earlier += records_of_past_answers(checkout, commits, committed)
    on_disk = Snapshot(checkout)
    try:
        return History(record_in(on_disk), earlier)
    except Refusal:
        for record in committed:
            if record.version == checkout.version:
                return History(record, earlier)
        if checkout.version == __version__ and checkout.read(RECORD_FILE) is None:
            # With no base, each file that differs from today's is a conflict, so nothing is lost.
            answers = review(on_disk.answers()).project.answers
            return History(Record(__version__, answers, {}), earlier)
        raise


def text_with_digest(checkout: Checkout, name: str, digest: str) -> str | None:
    """A file as it was generated, if it was ever committed like that."""
    for commit in commits_that_changed(checkout.folder, [name], _MOST_VERSIONS_OF_A_FILE):
        text = Snapshot(checkout, commit).read(name)
        if text is not None and digest_of(text) == digest:
            return text
    return None


def texts_dropped_by_merges(checkout: Checkout, name: str) -> Iterator[str]:
    """Where both branches changed a file and the merge took one's whole, the other one's."""
    for commit in commits_that_changed(checkout.folder, [name], _MOST_VERSIONS_OF_A_FILE):
        texts = [
            Snapshot(checkout, each).read(name) for each in sides_of_merge(checkout.folder, commit)
        ]
        if len(set(texts)) == 3 and (taken := Snapshot(checkout, commit).read(name)) in texts[1:]:
            yield from (text for text in texts[1:] if text is not None and text != taken)


def was_removed_by_an_update(checkout: Checkout, name: str) -> bool:
    """An update takes a file out of the record too. An owner who deletes it does not."""
    commit = last_commit_that_deleted(checkout.folder, name)
    record = _record_at(checkout, commit) if commit else None
    return record is not None and name not in record.files


def _committed_records(checkout: Checkout, commits: list[str]) -> list[Record]:
    """Of an earlier release than the project's, only the last record matters."""
    records: list[Record] = []
    for commit in commits:
        snapshot = Snapshot(checkout, commit)
        with contextlib.suppress(Refusal):
            version = snapshot.version()
            if version == checkout.version or all(each.version != version for each in records):
                records.append(record_in(snapshot))
    # A newer one comes from an update that was reverted as a whole.
    newest = version_number(checkout.version)
    return [record for record in records if version_number(record.version) <= newest]


def _records_of_merges(checkout: Checkout, commits: list[str]) -> Iterator[Record]:
    """Where two branches each ran an update, the files have both, and no stored record says so."""
    for commit in commits:
        sides = sides_of_merge(checkout.folder, commit)
        found = [_record_at(checkout, side) for side in sides]
        records = [each for each in found if each and each.version == checkout.version]
        if len(records) == 3:
            ancestor, ours, theirs = records
            yield _merged_record(ancestor.text_of, ours, theirs)
            # git merged against the ancestor's files, which may have lagged behind its record.
            yield _merged_record(Snapshot(checkout, sides[0]).read, ours, theirs)


def _record_at(checkout: Checkout, commit: str) -> Record | None:
    """The last whole one, up to that commit."""
    for earlier in commits_that_changed(checkout.folder, [RECORD_FILE], _MOST_RECORDS, commit):
        with contextlib.suppress(Refusal):
            return record_in(Snapshot(checkout, earlier))
    return None


def _merged_record(
    read_ancestor: Callable[[str], str | None], ours: Record, theirs: Record
) -> Record:
    files = dict(ours.files)
    for name in ours.files:
        our_text, their_text = ours.text_of(name), theirs.text_of(name)
        if not our_text or not their_text or our_text == their_text:
            continue
        base = read_ancestor(name)
        if base and base not in (our_text, their_text):
            merged = merge(name, base, our_text, their_text)
            if not merged.has_conflict:
                files[name] = files[name].with_text(merged.text)
    return ours._replace(files=files)


def _check_record_is_not_newer(checkout: Checkout) -> None:
    try:
        version = unpack(checkout.read(RECORD_FILE) or "").version
    except ValueError:
        return
    if version_number(version) > version_number(checkout.version):
        reason = f"it says template {checkout.version}, but {RECORD_FILE} is of {version}"
        cure = f'an update was undone in part: undo the rest, or set template_version: "{version}"'
        raise Refusal(error(ANSWERS_FILE, reason, cure))
