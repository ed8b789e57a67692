"""cuda-qt doctor"""

import json
import sys
from argparse import Namespace

from rich.console import Console
from rich.text import Text

from ..doctor.checks import Check
from ..doctor.examination import examine
from ..doctor.tree import read_any_tree
from ..host.system import System

_COLOURS = {"ok": "green", "warning": "yellow", "error": "bold red"}


def run(arguments: Namespace) -> int:
    checks = examine(read_any_tree(arguments.project) if arguments.project else None, System.here())
    if arguments.json:
        print(json.dumps([_as_json(check) for check in checks], indent=2))
    else:
        # Without wrapping, so that a fix can be pasted.
        console = Console(soft_wrap=True, force_terminal=sys.stdout.isatty())
        for name, status, detail, fix, _ in checks:
            console.print(Text.assemble((f"{status:<8}", _COLOURS[status]), f"{name:<14} {detail}"))
            if fix:
                console.print(Text(f"{'fix: ':>23}{fix}"))
        if any(check.fix.startswith("setx ") for check in checks):
            console.print("What setx sets holds in terminals that you open afterwards.")
    return int(any(check.status == "error" for check in checks))


def _as_json(check: Check) -> dict[str, object]:
    entry: dict[str, object] = check._asdict()
    if not check.places:
        del entry["places"]
    return entry
