"""cuda-qt new"""

import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from ..answers.check import accept
from ..answers.files import read_pairs, read_stamp
from ..answers.findings import Refusal, error, first_few
from ..evolve.stored import stored_answers
from ..render.finish import announce
from ..render.generate import generate
from ..render.summary import closing_report
from .messages import say


def run(arguments: Namespace) -> int:
    answers = {k: v for path in arguments.answers for k, v in stored_answers(path, say).items()}
    answers |= read_pairs(arguments.pairs)
    wizard = None
    if not arguments.no_input:
        if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
            cure = "add --no-input, and give answers as KEY=VALUE or with --answers"
            raise Refusal(error("cuda-qt new", "the wizard needs a terminal", cure))
        from .wizard import Wizard

        wizard = Wizard(answers, arguments.output_dir)
        answers = wizard.run()

    result = accept(answers)
    added = {name for path in arguments.answers for name in read_stamp(path).added.split()}
    project = result.project
    if "view" in added and project.qt and not project.view:
        project = replace(project, added=("view",))
    if "queue" in added and project.app and not project.queue:
        project = replace(project, added=(*project.added, "queue"))
    folder = generate(project, arguments.output_dir)
    if result.findings and not wizard:  # which has shown them
        say(first_few(result.findings))
    detour = wizard.detour() if wizard else None
    if detour:
        announce(str(folder), detour.commands)
    else:
        report = closing_report(result)
        announce(str(folder), report["commands"], report["remark"])
    return _build(folder) if arguments.build else 0


def _build(folder: Path) -> int:
    from .first_build import first_build

    sys.stdout.flush()
    return first_build(folder)
