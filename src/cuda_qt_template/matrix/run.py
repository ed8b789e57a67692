"""Runs rows side by side, each in its own processes and folder."""

import os
import shlex
import shutil
import threading
import time
import xml.etree.ElementTree as ElementTree
from collections.abc import Generator, Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Literal, NamedTuple

from ..explain.diagnosis import Explanation, explain
from ..explain.logs import Log
from ..host.machine import Installation
from ..host.processes import run_until
from .rows import Row
from .steps import STAGES, Step, Unavailable, build_environment, build_steps, render_step

_TAIL_BYTES = 4000
_TAIL_LINES = 25


class TestCase(NamedTuple):
    name: str
    status: Literal["passed", "failed", "skipped"]


@dataclass
class Result:
    id: str
    log: Path | None
    status: Literal["passed", "failed", "timed out", "cannot build here", "not run"] = "passed"
    reason: str = ""
    seconds: float = 0
    tests: list[TestCase] = field(default_factory=list)
    was_tested: bool = False
    log_end: str = ""
    cause: Explanation | None = None

    def count(self, status: str) -> int:
        return sum(test.status == status for test in self.tests)


def not_run(row_id: str) -> Result:
    return Result(row_id, None, "not run", "the run did not finish")


@dataclass
class Runner:
    output: Path
    stage: str
    toolkits: list[Installation]
    jobs: int
    timeout: float
    keep_passed: bool
    _stopping: threading.Event = field(default_factory=threading.Event)

    def run(self, rows: list[Row]) -> Generator[Result, None, None]:
        """Yields results as they come. Leaving early, as on Ctrl-C, ends every child."""
        threads = max(1, (os.cpu_count() or 1) // max(1, min(self.jobs, len(rows))))
        with ThreadPoolExecutor(self.jobs) as pool:
            try:
                pending = [pool.submit(self._run_row, row, threads) for row in rows]
                yield from (future.result() for future in as_completed(pending))
            finally:
                self._stopping.set()
                pool.shutdown(cancel_futures=True)

    def _run_row(self, row: Row, threads: int) -> Result:
        started = time.monotonic()
        folder = self.output / row.id
        log_path = self.output / f"{row.id}.log"
        result = Result(row.id, log_path)
        shutil.rmtree(folder, ignore_errors=True)  # an earlier run's
        with log_path.open("wb", buffering=0) as log:
            try:
                steps = [] if row.subject.project else [render_step(row, folder)]
                environment = dict(os.environ)
                if self.stage != "render":
                    environment = build_environment(row, self.toolkits, folder)
                    steps += build_steps(row, folder, environment["CUDACXX"], threads)
                for step in steps:
                    wanted = STAGES.index(step.stage) <= STAGES.index(self.stage)
                    if wanted and result.status == "passed":
                        self._run_step(step, environment, log, started + self.timeout, result)
            except (Unavailable, OSError) as problem:
                result.status, result.reason = "cannot build here", str(problem)
                log.write(os.fsencode(f"{problem}\n"))
        if result.status in ("failed", "timed out"):
            _read_failure(result, log_path)
        elif not self.keep_passed:
            shutil.rmtree(folder, ignore_errors=True)
        result.seconds = time.monotonic() - started
        return result

    def _run_step(
        self, step: Step, env: dict[str, str], log: IO[bytes], deadline: float, result: Result
    ) -> None:
        def give_up() -> bool:
            return self._stopping.is_set() or time.monotonic() > deadline

        step.cwd.mkdir(parents=True, exist_ok=True)
        log.write(os.fsencode(f"$ {shlex.join(map(str, step.command))}\n"))
        status = run_until(give_up, step.command, log, step.cwd, env)
        if status is None:
            result.status = "timed out"
            result.reason = f"{step.name} was still running after {self.timeout:g} s (--timeout)"
        elif status:
            result.status, result.reason = "failed", f"{step.name} exited with {status}"
        result.was_tested |= step.stage == "test"
        if status is not None and step.report and step.report.exists():
            result.tests += _test_cases(step.report)


def _test_cases(report: Path) -> Iterator[TestCase]:
    try:
        cases = ElementTree.parse(report).iter("testcase")
    except ElementTree.ParseError:
        return  # the step's exit status still stands
    for case in cases:
        outcomes = {child.tag for child in case}
        name = case.get("name", "")
        if outcomes & {"failure", "error"}:
            yield TestCase(name, "failed")
        else:
            ran = "skipped" not in outcomes and case.get("status") != "disabled"
            yield TestCase(name, "passed" if ran else "skipped")


def _read_failure(result: Result, log_path: Path) -> None:
    with log_path.open("rb") as log:
        result.cause = next(iter(explain(Log.read(log))), None)
        log.seek(max(0, log.tell() - _TAIL_BYTES))
        lines = log.read().decode(errors="replace").splitlines()
    result.log_end = "\n".join(lines[-_TAIL_LINES:])
