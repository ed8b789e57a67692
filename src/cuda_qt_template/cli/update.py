"""cuda-qt update"""

import sys
from argparse import Namespace
from pathlib import Path
from typing import TextIO, get_args

from ..answers.files import read_pairs
from ..evolve.checkout import Checkout
from ..evolve.git import require_committed, require_recoverable
from ..evolve.journal import (
    JOURNAL_FILE,
    Request,
    read_journal,
    require_no_unfinished_update,
    roll_back,
    write_update,
)
from ..evolve.outcomes import Action
from ..evolve.patch import patch_of
from ..evolve.update import Update, plan_update
from ..render.record import RECORD_FILE
from .messages import say


def run(arguments: Namespace) -> int:
    request = Request(read_pairs(arguments.pairs))
    if arguments.dry_run:
        return _dry_run(Checkout(arguments.project), request)
    return update_project(arguments.project, request)


def update_project(folder: Path | None, request: Request) -> int:
    checkout = Checkout(folder)
    journal = read_journal(checkout)
    # What a killed update has changed is in its journal, and was in git before that.
    saved = {JOURNAL_FILE, *journal.before} if journal else set()
    require_committed(checkout.folder, but=saved)
    if journal:
        roll_back(checkout, journal)
        checkout = Checkout(checkout.folder)
        answers, features = journal.request
        request = Request(answers | request.answers, features + request.features)
        print("An earlier update was cut off. This one finishes it.")

    update = plan_update(checkout, request)
    require_recoverable(checkout.folder, update.texts.keys() - saved)
    write_update(checkout, request, update.texts)
    _report(update, sys.stdout)
    if _has_conflict(update):
        print("Resolve each conflict between its <<<<<<< and >>>>>>> lines, then build and commit.")
        return 1
    if update.texts:
        print("Updated. Review it with git status and git diff, then build and commit.")
    return 0


def _dry_run(checkout: Checkout, request: Request) -> int:
    require_no_unfinished_update(checkout)
    update = plan_update(checkout, request)
    readable = {name: text for name, text in update.texts.items() if name != RECORD_FILE}
    sys.stdout.buffer.write(patch_of(checkout, readable))
    # Only `git apply` has a use for the record's long lines.
    if RECORD_FILE in update.texts and not sys.stdout.isatty():
        sys.stdout.buffer.write(patch_of(checkout, {RECORD_FILE: update.texts[RECORD_FILE]}))
    sys.stdout.buffer.flush()
    _report(update, sys.stderr)
    if update.texts:
        print("This was a dry run: nothing has changed.", file=sys.stderr)
    return 1 if _has_conflict(update) else 0


def _has_conflict(update: Update) -> bool:
    return any(change.action == "conflict" for change in update.changes.values())


def _report(update: Update, stream: TextIO) -> None:
    for warning in update.warnings:
        say(warning)
    for action in get_args(Action):
        for name, change in update.changes.items():
            if change.action == action:
                reason = f": {change.reason}" if change.reason else ""
                print(f"{action:9}{name}{reason}", file=stream)
    for note in update.notes:
        print(note, file=stream)
    if not update.texts:
        print("The project is up to date.", file=stream)
