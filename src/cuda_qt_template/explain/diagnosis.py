"""From a failed build's log to its likeliest causes."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, islice, takewhile
from typing import NamedTuple

from .build_machine import BuildMachine
from .catalogue import FIRM, HINT, Sign, failures
from .cures import advise
from .fields import Fields
from .logs import Log, squeeze
from .messages import BUILD_STAGES, Kind, Message, read_messages
from .symbols import Symbol, unresolved

# Plain output further above the first error than this is not part of it.
_LEAD_IN_LINES = 2
_MOST_MATCHES = 5
# There are more signs than the cache of re holds.
_compiled = cache(re.compile)


class Explanation(NamedTuple):
    id: str
    cause: str
    fix: str
    line: str
    line_number: int

    def __str__(self) -> str:
        return (
            f"{self.id}: {self.cause}\n"
            f"  line {self.line_number}: {self.line[:300]}\n"
            f"  fix: {self.fix}"
        )


class Diagnosis(NamedTuple):
    causes: list[Explanation]
    error: Message | None
    error_is_explained: bool


class _Hit(NamedTuple):
    id: str
    strength: int
    start: int
    # More than one where a line was wrapped.
    messages: list[Message]
    symbols: tuple[Symbol, ...] = ()


class _Joined:
    """The messages' lines as one string, with the way back from an offset to its line."""

    def __init__(self, said: list[Message], squeezed: bool) -> None:
        self._said = said
        self._places = [
            (n, at) for n, each in enumerate(said) for at in range(each.index, each.end + 1)
        ]
        lines = [squeeze(line) if squeezed else line for each in said for line in each.lines]
        self._ends = list(accumulate(map(len, lines)))
        self.text = "".join(lines)

    def place(self, start: int, end: int) -> tuple[int, list[Message]]:
        """The line on which this part of the text starts, and the messages that it is in."""
        first, index = self._places[bisect_right(self._ends, start)]
        last, _ = self._places[bisect_right(self._ends, end - 1)]
        return index, self._said[first : last + 1]


def explain(log: Log) -> list[Explanation]:
    """The causes, likeliest first."""
    return diagnose(log).causes


def diagnose(log: Log) -> Diagnosis:
    said, error, warnings = read_messages(log)
    hits = [*_sign_hits(said, log), *_symbol_hits(said, error, log)]
    if not hits and (not error or error.kind is Kind.ECHO):
        # A warning can explain a build that failed with no other word, or a program's trouble.
        # In a build that passed, it is no cause.
        stages = BUILD_STAGES if error else ("load", "run")
        hits = list(_sign_hits(warnings, log, in_warnings=True))
        hits = [hit for hit in hits if failures()[hit.id].stage in stages]

    machine = BuildMachine(log)
    found: dict[str, tuple[_Hit, Explanation]] = {}
    for hit in _ranked(hits, error):
        if hit.id in found:
            continue
        text = "\n".join(message.text for message in hit.messages)
        fields = Fields(text, hit.symbols, machine, log.nvcc_command(hit.start))
        if advice := advise(hit.id, fields):
            explanation = Explanation(*advice, log.line(hit.start), log.number(hit.start))
            found.setdefault(advice.id, (hit, explanation))
    ranked = list(found.values())
    # A hint is not worth reading beside a firm sign.
    if any(hit.strength >= FIRM for hit, _ in ranked):
        ranked = [entry for entry in ranked if entry[0].strength >= FIRM]
    causes = [explanation for _, explanation in ranked]

    if (check := found.get("project-check")) and (own := _own_words(log, check[0].start)):
        named = [cause for cause in causes if cause.id != "project-check"]
        causes = [(named or causes)[0]._replace(cause=own["cause"], fix=own["fix"])]
    is_explained = not error or any(hit.start <= error.end for hit, _ in ranked)
    return Diagnosis(causes, error, bool(causes) and is_explained)


def _ranked(hits: list[_Hit], error: Message | None) -> list[_Hit]:
    """Those that bear on the first error, by strength and then by place; then later failures."""
    hits = sorted(hits, key=lambda hit: (-hit.strength, hit.start))
    if not error or not error.stops_the_build:
        return hits
    bearing = [hit for hit in hits if _bears_on(error, hit)]
    later = [hit for hit in hits if hit.start > error.end and hit.strength > HINT]
    return bearing + later if bearing else []


def _bears_on(error: Message, hit: _Hit) -> bool:
    if failures()[hit.id].stage == "run":
        # A build goes on after a failed look for a GPU, unless CMake stops it for that.
        return error.tool == "CMake" and error in hit.messages
    if error in hit.messages:
        return True
    message = hit.messages[-1]
    if hit.strength == HINT:
        return message.kind is Kind.OTHER and message.index == error.end + 1
    if hit.start < error.index:
        return message.kind is not Kind.OTHER or error.index - hit.start <= _LEAD_IN_LINES
    # CMake's errors often only announce the output of another tool.
    return message.stage in (error.stage, "") or error.tool == "CMake"


def _sign_hits(said: list[Message], log: Log, in_warnings: bool = False) -> Iterator[_Hit]:
    joined = _Joined(said, squeezed=True)
    for failure in failures().values() if joined.text else ():
        for sign in failure.signs:
            if in_warnings and not (sign.in_warning or failure.stage == "run"):
                continue
            matches = islice(_compiled(sign.pattern).finditer(joined.text), _MOST_MATCHES)
            places = [joined.place(*match.span()) for match in matches]
            if places and _holds(sign, log, places[0][0]):
                yield from (_Hit(failure.id, sign.strength, *place) for place in places)


def _holds(sign: Sign, log: Log, index: int) -> bool:
    return not (
        (sign.required and not re.search(sign.required, log.squeezed))
        or (sign.forbidden and re.search(sign.forbidden, log.squeezed))
        or (sign.command and not re.search(sign.command, log.nvcc_command(index)))
    )


def _symbol_hits(said: list[Message], error: Message | None, log: Log) -> Iterator[_Hit]:
    joined = _Joined(said, squeezed=False)
    link = joined.text + log.nvcc_command(error.index if error else 0)
    has_cuda_code = bool(re.search(r"\.cu\b|cudafe1|_cuda\.o", link))
    by_failure: dict[str, list[Symbol]] = {}
    for symbol in unresolved(joined.text, has_cuda_code):
        by_failure.setdefault(symbol.failure, []).append(symbol)
    for failure, symbols in by_failure.items():
        best = max(symbols, key=lambda symbol: symbol.strength)
        yield _Hit(failure, best.strength, *joined.place(*best.span), tuple(symbols))


def _own_words(log: Log, index: int) -> dict[str, str] | None:
    """The cause and the fix in a project's own CMake error."""
    lines = log.lines_from(index + 1, 30)
    body = takewhile(lambda line: not line.startswith(("Call Stack", "CMake Error", "-- C")), lines)
    cause, found, fix = "\n".join(body).partition("Fix: ")
    words = {"cause": cause, "fix": fix.split("\n\n")[0]}
    return {key: " ".join(text.split()) for key, text in words.items()} if found else None
