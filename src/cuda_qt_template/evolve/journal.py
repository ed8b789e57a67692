"""Lets an update that was killed while it wrote be done again from its start.

The journal is written before the first file and removed after the last. It holds what was asked
for, and each file as it was.
"""

import base64
import json
from collections.abc import Mapping
from typing import NamedTuple

from ..answers.findings import Refusal, error
from ..render.record import digest_of, is_inside_project
from ..render.writing import remove_scratch_files, write_files
from .checkout import Checkout, as_generated

JOURNAL_FILE = ".cuda-qt.unfinished"
_GIVE_UP = f"or undo that update with git, and delete {JOURNAL_FILE}"


class Request(NamedTuple):
    answers: dict[str, str]
    features: tuple[str, ...] = ()  # from `cuda-qt add`


class Journal(NamedTuple):
    request: Request
    before: dict[str, bytes | None]
    digests_after: dict[str, str | None]


def write_update(checkout: Checkout, request: Request, texts: Mapping[str, str | None]) -> None:
    """None removes a file."""
    files = {
        name: [_as_base64(checkout.read_bytes(name)), _digest(text)] for name, text in texts.items()
    }
    if texts:
        write_files(checkout.folder, {JOURNAL_FILE: json.dumps([request, files]).encode()})
    try:
        checkout.write(texts)
    except OSError:  # then it has changed nothing
        (checkout.folder / JOURNAL_FILE).unlink()
        raise
    (checkout.folder / JOURNAL_FILE).unlink(missing_ok=True)


def read_journal(checkout: Checkout) -> Journal | None:
    """Also clears away the scratch files that the killed update left."""
    remove_scratch_files(checkout.folder)
    saved = checkout.read_bytes(JOURNAL_FILE)
    if saved is None:
        return None
    try:
        journal = _parsed(saved)
    except (ValueError, TypeError, AttributeError):
        reason = "an update was cut off, and this account of it is damaged"
        raise Refusal(error(JOURNAL_FILE, reason, _GIVE_UP.removeprefix("or "))) from None
    for folder in {(checkout.folder / name).resolve().parent for name in journal.before}:
        remove_scratch_files(folder)
    return journal


def roll_back(checkout: Checkout, journal: Journal) -> None:
    """The journal itself stays, until the update has been done again."""
    restored = {}
    for name, before in journal.before.items():
        text = checkout.read(name)
        if text == (None if before is None else as_generated(before)):
            continue
        if _digest(text) != journal.digests_after[name]:
            reason = "an update was cut off, and this file was changed afterwards"
            raise Refusal(error(name, reason, f"take that change back; {_GIVE_UP}"))
        restored[name] = before
    write_files(checkout.folder, restored)


def require_no_unfinished_update(checkout: Checkout) -> None:
    if (checkout.folder / JOURNAL_FILE).exists():
        reason = "an update of it was cut off"
        raise Refusal(error(str(checkout.folder), reason, "run cuda-qt update, which finishes it"))


def _parsed(saved: bytes) -> Journal:
    (answers, features), files = json.loads(saved)
    if not all(map(is_inside_project, files)):
        raise ValueError("it names a file outside the project")
    before = {name: _from_base64(data) for name, (data, _) in files.items()}
    digests = {name: digest for name, (_, digest) in files.items()}
    return Journal(Request(dict(answers), tuple(features)), before, digests)


def _digest(text: str | None) -> str | None:
    return None if text is None else digest_of(text)


def _as_base64(data: bytes | None) -> str | None:
    return None if data is None else base64.b64encode(data).decode()


def _from_base64(text: str | None) -> bytes | None:
    return None if text is None else base64.b64decode(text)
