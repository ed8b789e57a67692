"""cuda-qt matrix"""

import os
import shutil
import sys
import tempfile
from argparse import Namespace
from contextlib import closing, nullcontext
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from ..answers.findings import MOST_SHOWN, Refusal, error, first_few, quoted, suggest
from ..host.machine import Installation, installations
from ..host.shell import command_line
from ..matrix import reports
from ..matrix.expand import expand, shard
from ..matrix.output import ReportFiles, claimed
from ..matrix.rows import Row
from ..matrix.run import Result, Runner, not_run
from ..matrix.spec import Spec, load_spec
from ..matrix.steps import THIS_SYSTEM
from ..matrix.subject import Subject
from .messages import say


def run(arguments: Namespace) -> int:
    if arguments.action == "run":
        return _run(arguments)
    spec = load_spec(arguments.spec, Subject.of(arguments.project))
    rows = _rows(spec, arguments)
    if arguments.format == "table":
        print(reports.rows_as_table(rows, spec.fixed))
    elif arguments.format == "json":
        print(reports.rows_as_json(rows))
    else:
        print(reports.rows_for_github(rows))
    return 0


def _rows(spec: Spec, arguments: Namespace) -> list[Row]:
    if spec.warnings:
        say(first_few(spec.warnings))
    rows, left_out = expand(spec, 2 if arguments.strategy == "pairwise" else None)
    reasons = [f"{', '.join(f.answers)}: {f.reason}" for f in left_out] + spec.notes
    reasons = list(dict.fromkeys(reasons))
    for reason in reasons[:MOST_SHOWN]:
        say(f"left out: {reason}")
    if len(reasons) > MOST_SHOWN:
        say(f"left out: more, for {len(reasons) - MOST_SHOWN} other reasons")

    rows = shard(_selected(rows, arguments.row), *arguments.shard)
    if not rows:
        say("warning: this shard is empty, as there are more shards than rows")
    return rows


def _selected(rows: list[Row], ids: list[str] | None) -> list[Row]:
    if not ids:
        return rows
    known = {name: row for row in rows for name in (row.id, row.listed_id)}
    for wanted in ids:
        if wanted not in known:
            cure = suggest(wanted, known, "see `cuda-qt matrix list` with the same spec")
            raise Refusal(error("--row", f"{quoted(wanted)} is not a row of this matrix", cure))
    return list({known[wanted].id: known[wanted] for wanted in ids}.values())


def _run(arguments: Namespace) -> int:
    files = ReportFiles(arguments.junit, arguments.summary, _repeat_command(arguments))
    files.begin()
    if arguments.project and arguments.stage == "render":
        raise Refusal(error("--stage", "a project has nothing to render", "use build or test"))
    spec = load_spec(arguments.spec, Subject.of(arguments.project))
    rows = _rows(spec.defaulting_to(THIS_SYSTEM), arguments)
    toolkits = [] if arguments.stage == "render" else _toolkits(arguments.toolkit)
    jobs = arguments.jobs or os.cpu_count() or 1
    keep = arguments.output_dir is not None

    finished: dict[str, Result] = {}
    output = arguments.output_dir or Path(tempfile.mkdtemp(prefix="cuda-qt-matrix-"))
    with claimed(output, rows) if keep else nullcontext():
        runner = Runner(output.resolve(), arguments.stage, toolkits, jobs, arguments.timeout, keep)
        try:
            _watch(runner, rows, finished, files.repeat)
        finally:
            results = [finished.get(row.id) or not_run(row.id) for row in rows]
            if not keep and len(finished) < len(rows):
                _remove_unfinished(output, results)
            files.finish(results)
    say(f"Logs are in {output}")
    print(reports.results_as_table(results))
    return int(any(result.status != "passed" for result in results))


def _watch(runner: Runner, rows: list[Row], finished: dict[str, Result], repeat: str) -> None:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with progress, closing(runner.run(rows)) as arriving:
        for result in progress.track(arriving, len(rows), description="Rows"):
            finished[result.id] = result
            print(f"[{len(finished)}/{len(rows)}] {result.id}: {result.status}", file=sys.stderr)
            if result.status != "passed":
                print(f"\n{reports.failure_details(result, repeat)}\n", file=sys.stderr)


def _remove_unfinished(output: Path, results: list[Result]) -> None:
    """From a temporary folder, which stays only for a log that a failure has named."""
    unwanted = [output / result.id for result in results if result.status == "not run"]
    if all(result.status in ("passed", "not run") for result in results):
        unwanted = [output]
    for folder in unwanted:
        shutil.rmtree(folder, ignore_errors=True)


def _toolkits(roots: list[Path]) -> list[Installation]:
    found = installations(roots)
    for given in found:
        if given.found_by == "--toolkit" and not given.version:
            cure = "give a toolkit's top folder, the one with bin/nvcc"
            raise Refusal(error("--toolkit", f"{given.nvcc} {given.problem}", cure))
    return found


def _repeat_command(arguments: Namespace) -> str:
    words = ["cuda-qt", "matrix", "run", *([arguments.spec] if arguments.spec else [])]
    words += ["--project", arguments.project] if arguments.project else []
    words += ["--strategy", arguments.strategy, "--stage", arguments.stage]
    words += ["--toolkit", *arguments.toolkit] if arguments.toolkit else []
    return command_line(*words)
