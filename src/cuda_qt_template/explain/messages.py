"""Splits a log into what its tools said, and finds the error that stopped the build."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from heapq import merge
from itertools import chain, islice, starmap
from pathlib import Path
from typing import NamedTuple

from ..facts import load_table
from .logs import LONGEST_LINE, Log

BUILD_STAGES = ("configure", "compile", "device link", "link")
# How much is read on either side of the first error.
_NEAR_CHARACTERS = 100_000
_LONGEST_MESSAGE = 400
_MOST_WARNINGS = 200
# Of a long log, only the lines around its first errors and at its end are split into messages.
_MOST_ERRORS = 20
_MOST_ALARMS = 100_000
_NEAR_LINES = 2000


class Kind(Enum):
    ERROR = auto()
    ECHO = auto()  # reports or wraps another tool's error
    WARNING = auto()
    CONTEXT = auto()  # says where a compiler was, before its error or warning
    PROGRESS = auto()
    CONFIGURED = auto()
    OTHER = auto()


@dataclass(slots=True, eq=False)
class Message:
    kind: Kind
    index: int
    lines: list[str]
    tool: str = ""
    stage: str = ""

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    @property
    def end(self) -> int:
        return self.index + len(self.lines) - 1

    @property
    def stops_the_build(self) -> bool:
        return self.kind is Kind.ERROR and self.stage in BUILD_STAGES


class Reading(NamedTuple):
    """What could bear on the failure: no progress, and nothing far from the error."""

    said: list[Message]
    error: Message | None
    warnings: list[Message]


_Label = tuple[Kind, str, str]
_PROGRESS = re.compile(
    r"(?:--|–) (?!unsupported|could not find cuda|looking for a cuda compiler - notfound)"
    r"|#\$ |(?:building|linking) (?:c|cxx|cuda|nvcc) |built target "
    r"|copying |g?make(?:\[\d+\])?: (?:entering|leaving) |(?:cd \S+ && |: && )?"
    r"(?:'[^']{1,200}|\S{0,200})(?:nvcc|c\+\+|g\+\+|cc|cl)(?:\.exe)?'? +[-/]\w"
)
_CONFIGURE_ENDS = ("build files have been written", "generating done")
_CONFIGURED = re.compile(rf"(?:-- )?(?:{'|'.join(_CONFIGURE_ENDS)})")
# Parallel jobs and pasting run lines together.
_COMPLAINT = re.compile(r"cmake error|\b(?:error|fatal)(?: [a-z]{1,3}\d{4})? *: |undefined ref")
_NOTABLE = re.compile(
    r"error|fatal|warning|note:|fail|undefined|not |no |\*\*\*|ld: |lnk|c\d{4}"
    r"|0xc0|fault|terminate|^in file|: in |required from"
)


# A quick way to the lines that may be errors.
_ALARMS = (
    "error",
    "fatal",
    "undefined ",
    "cannot ",
    "lnk",
    "no rule",
    "multiple def",
    "relocation",
    "no such file",
)


@cache
def _rules() -> list[tuple[re.Pattern[str], _Label]]:
    return [
        (
            re.compile(row["line"]),
            (Kind[row["kind"].upper()], row.get("tool", ""), row.get("stage", "")),
        )
        for row in load_table(Path(__file__).with_name("messages.yaml"))
    ]


def read_messages(log: Log) -> Reading:
    kept: list[Message] = []
    warnings: deque[Message] = deque(maxlen=_MOST_WARNINGS)
    configured = 0
    for message in chain.from_iterable(starmap(_split, _stretches(log.text))):
        if message.kind is Kind.CONFIGURED:
            configured = len(kept)
        elif message.kind is Kind.WARNING:
            warnings.append(message)
        elif message.kind not in (Kind.PROGRESS, Kind.CONTEXT):
            kept.append(message)
    # What a configure got past, such as an optional package, did not stop the build.
    if any(message.stops_the_build for message in kept[configured:]):
        kept = kept[configured:]
    error = _first_error(kept)
    middle = kept.index(error) if error else len(kept)
    before = _nearest(reversed(kept[:middle]))
    said = [*reversed(before), *_nearest(kept[middle:])]
    return Reading(said, error, _nearest(warnings))


def _first_error(said: list[Message]) -> Message | None:
    """A build tool's own error, else a program's, else a report that something failed."""
    for is_wanted in (
        lambda message: message.stops_the_build,
        lambda message: message.kind is Kind.ERROR,
        lambda message: message.kind is Kind.ECHO,
    ):
        if found := next(filter(is_wanted, said), None):
            return found
    return None


def _nearest(messages: Iterable[Message]) -> list[Message]:
    """The first of them, up to a limit on their length."""
    taken = []
    room = _NEAR_CHARACTERS
    for message in messages:
        taken.append(message)
        room -= sum(map(len, message.lines))
        if room < 0:
            break
    return taken


def _stretches(text: str) -> Iterator[tuple[int, list[str]]]:
    """The runs of lines that are worth a close look, each with the index of its first."""
    lowered = text.lower()
    configured = max(0, *map(lowered.rfind, _CONFIGURE_ENDS))
    errors = (offset for start in {0, configured} for offset in _error_offsets(lowered, start))
    runs: list[list[int]] = []
    index = counted = 0
    for offset in sorted({*errors, configured, len(lowered)}):
        index += lowered.count("\n", counted, offset)
        counted = offset
        if not runs or index - _NEAR_LINES > runs[-1][1]:
            runs.append([max(0, index - _NEAR_LINES), 0])
        runs[-1][1] = index + _NEAR_LINES
    lines = text.split("\n")
    return ((start, lines[start:end]) for start, end in runs)


def _error_offsets(lowered: str, start: int) -> Iterator[int]:
    """Where the first errors of the build are, and the first of other kinds."""
    build_errors = other_errors = 0
    end = -1
    alarms = merge(*(_occurrences(word, lowered, start) for word in _ALARMS))
    for offset in islice(alarms, _MOST_ALARMS):
        if offset < end:
            continue
        end = lowered.find("\n", offset)
        if end < 0:
            end = len(lowered)
        line = lowered[lowered.rfind("\n", 0, offset) + 1 : end]
        kind, _, stage = _classify(line.strip()[:LONGEST_LINE])
        if kind is Kind.ERROR and stage in BUILD_STAGES:
            build_errors += 1
            yield offset
        elif kind is Kind.ERROR and other_errors < _MOST_ERRORS:
            other_errors += 1
            yield offset
        if build_errors == _MOST_ERRORS:
            return


def _occurrences(word: str, text: str, start: int) -> Iterator[int]:
    return (match.start() for match in re.compile(word).finditer(text, start))


def _split(first_index: int, lines: list[str]) -> Iterator[Message]:
    current = Message(Kind.OTHER, first_index, [])
    depth = size = 0
    # CMake indents the output of the test builds that it quotes.
    quote_depth: int | None = None
    for index, written in enumerate(lines, first_index):
        line = written.strip()[: 5 * LONGEST_LINE]
        indent = len(written) - len(written.lstrip())
        kind, tool, stage = _classify(line[:LONGEST_LINE].lower())
        has_room = len(current.lines) < _LONGEST_MESSAGE and size < _NEAR_CHARACTERS
        if has_room and _continues(current, kind, is_inside=not line or indent > depth):
            current.lines.append(line)
            size += len(line)
            continue
        yield current
        if quote_depth is not None and indent <= quote_depth:
            quote_depth = None
        if quote_depth is not None and stage:
            stage = "configure"
        elif kind is Kind.ECHO and tool == "CMake":
            quote_depth = indent
        current, depth, size = Message(kind, index, [line], tool, stage), indent, len(line)
    yield current


def _continues(current: Message, kind: Kind, is_inside: bool) -> bool:
    if current.tool == "CMake" and current.kind is not Kind.ECHO:
        # Two empty lines end one of CMake's messages. A pasted one may have lost its indentation.
        return current.lines[-2:] != ["", ""] and (is_inside or kind is Kind.OTHER)
    if current.kind in (Kind.WARNING, Kind.CONTEXT):
        return kind is Kind.OTHER and is_inside
    return kind is Kind.OTHER and current.kind not in (Kind.PROGRESS, Kind.CONFIGURED)


def _classify(line: str) -> _Label:
    if _CONFIGURED.match(line):
        return Kind.CONFIGURED, "", ""
    complains = ("error" in line or "fatal" in line or "undef" in line) and _COMPLAINT.search(line)
    if not complains and _PROGRESS.match(line):
        return Kind.PROGRESS, "", ""
    if _NOTABLE.search(line):
        for pattern, label in _rules():
            is_overruled = complains and label[0] is Kind.WARNING and not label[1]
            if not is_overruled and pattern.search(line):
                return label
    return Kind.OTHER, "", ""
