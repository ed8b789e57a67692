"""cuda-qt update"""

import difflib
import sys
from argparse import Namespace
from typing import get_args

from ..answers.check import accept
from ..answers.files import read_pairs
from ..evolve.checkout import Checkout
from ..evolve.git import require_committed
from ..evolve.update import Action, Change, plan_update
from ..trees.tree import read_tree
from .messages import say


def run(arguments: Namespace) -> int:
    asked = read_pairs(arguments.pairs)
    checkout = Checkout(arguments.project)
    if not arguments.dry_run:
        require_committed(checkout.folder)
    update = plan_update(checkout, asked, say)
    if asked.keys() & {"architectures", "cuda_version", "cxx_standard"}:
        # They must also fit what was set by hand.
        accept(read_tree(checkout.folder).project.answers | asked)

    changes = {name: each for name, each in update.changes.items() if each.before != each.after}
    if arguments.dry_run:
        for name in changes:
            sys.stdout.writelines(_diff(name, changes[name]))
    else:
        checkout.write({name: change.after for name, change in changes.items()})

    report = sys.stderr if arguments.dry_run else sys.stdout
    for action in get_args(Action):
        for name, change in update.changes.items():
            if change.action == action:
                print(f"{action:9}{name}{change.reason and ': '}{change.reason}", file=report)
    conflicts = sum(change.action == "conflict" for change in changes.values())
    print(
        *update.notes, _closing(bool(changes), conflicts, arguments.dry_run), sep="\n", file=report
    )
    return 1 if conflicts else 0


def _diff(name: str, change: Change) -> list[str]:
    before, after = (
        [f"{line}\n" for line in (text or "").split("\n")[:-1]]
        for text in (change.before, change.after)
    )
    old = "/dev/null" if change.before is None else f"a/{name}"
    new = "/dev/null" if change.after is None else f"b/{name}"
    return list(difflib.unified_diff(before, after, old, new))


def _closing(changed: bool, conflicts: int, dry_run: bool) -> str:
    if not changed:
        return "The project is up to date."
    if dry_run:
        return "This was a dry run: nothing has changed."
    if conflicts:
        return "Settle each conflict between its <<<<<<< and >>>>>>> lines, then build and commit."
    return "Updated. Review it with git diff, then build and commit."
