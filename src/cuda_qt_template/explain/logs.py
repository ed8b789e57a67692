"""A build log, in a form that does not depend on who coloured, prefixed or translated it."""

import re
from collections import deque
from functools import cached_property, partial
from typing import BinaryIO

import webencodings

from .translations import in_english

MOST_CHARACTERS = 8 << 20
LONGEST_LINE = 2000

_COLOUR = re.compile(r"\x1b\[[0-9;?]{0,20}[A-Za-z]|\x1b\]8;[^\x07\x1b\n]{0,500}(?:\x07|\x1b\\)")
# MSBuild's 1>, [build], Docker's #8 1.23, time stamps, and quoting. Indentation is kept.
_PREFIX = (
    r"(?: {0,8}(?:[>│]|\ufffd\ufffd(?=[ -~])|\d{1,3}(?::\d+)?>|(?:##)?\[[^\]\n]{1,40}\]"
    r"|#\d+ \d+\.\d+|\d+\.\d{2,3}(?= )|(?:[^\t\n]{1,80}\t[^\t\n]{1,80}\t)?"
    r"(?:\d{4}-\d\d-\d\d[Tt ])?\d\d:\d\d:\d\d[\d.,]*[Zz]?)){1,9}"
)
# These start their lines, so whatever stands before them is a prefix.
_LINE_STARTS = ("CMake Error", "CMake Warning", "nvcc fatal", "-- Configuring ", "FAILED: ")
# The last ones are what is left of quotation marks in another encoding.
_IGNORED = " \t\r\n'\ufffd\x18\x19\x1c\x1d"


def squeeze(text: str) -> str:
    """The form that signs are matched against, in which wrapping does not show."""
    for ignored in _IGNORED:
        text = text.replace(ignored, "")
    return text.lower()


class Log:
    def __init__(self, head: str, tail: str = "", skipped_lines: int = 0) -> None:
        self.is_cut = bool(tail)
        self._head_lines = head.count("\n") + 1
        self._skipped_lines = skipped_lines
        text = f"{head}\n{tail}" if tail else head
        text = _COLOUR.sub("", text.replace("\ufeff", ""))
        if "\n" not in text:
            text = text.replace("\r", "\n")
            self._head_lines = text.count("\n") + 1
        self._written = text.split("\n")
        self._prefix = _prefix_of(text)
        self.text = in_english(self._prefix.sub("\n", f"\n{text}")[1:])

    @classmethod
    def read(cls, stream: BinaryIO) -> "Log":
        """Keeps the start and the end of a log that is too long."""
        blocks = iter(partial(stream.read, 1 << 16), b"")
        chunks, _ = webencodings.iter_decode(blocks, "utf-8")
        head: list[str] = []
        tail: deque[str] = deque()
        kept = skipped_lines = 0
        is_cut = False
        for chunk in chunks:
            if kept < MOST_CHARACTERS // 2:
                head.append(chunk)
            else:
                tail.append(chunk)
            kept += len(chunk)
            while kept > MOST_CHARACTERS:
                dropped = tail.popleft()
                kept -= len(dropped)
                skipped_lines += dropped.count("\n")
                is_cut = True
        if is_cut:
            return cls("".join(head), "".join(tail), skipped_lines)
        return cls("".join([*head, *tail]))

    def number(self, index: int) -> int:
        """The line's number in the file. The tail's first line continues the last skipped one."""
        return index + 1 if index < self._head_lines else index + self._skipped_lines

    def line(self, index: int) -> str:
        return self._written[index].strip()[:LONGEST_LINE]

    def lines_from(self, index: int, count: int) -> list[str]:
        """As they were written, less their prefixes."""
        lines = self._written[index : index + count]
        return [self._prefix.sub("", f"\n{line[:LONGEST_LINE]}").strip() for line in lines]

    @cached_property
    def squeezed(self) -> str:
        return squeeze(self.text)

    def nvcc_command(self, before: int) -> str:
        """The last ones above this line, less what is quoted or meant for the host compiler."""
        # MSBuild repeats the command below the error.
        lines = self._written[max(0, before - 200) : before + 10]
        commands = [line[:20_000] for line in lines if "nvcc" in line and " -" in line]
        # It also puts quotes of its own around the whole.
        text = re.sub(r'\\"|"(?="[A-Za-z]:)|(?<=command )"(?=nvcc)', "", "\n".join(commands[-20:]))
        return re.sub(r'"[^"\n]*"|-Xcompiler[ =][^"\s]\S*', '""', text)


def _prefix_of(text: str) -> re.Pattern[str]:
    """Matches a line break and the prefix after it: a usual one, or one that this log shows."""
    for found in (text.find(words) for words in _LINE_STARTS):
        start = text.rfind("\n", 0, found) + 1
        own = text[start:found].strip() if found > 0 else ""
        if 0 < len(own) < 200 and not re.fullmatch(_PREFIX, own):
            # Times and counters change from line to line.
            parts = re.split(r" *\d+", own)
            shape = r" {0,9}\d{1,20}(?!\d)".join(map(re.escape, parts))
            around = "\n" + text[max(0, start - 1000) : start + 1000]
            if len(re.findall(rf"\n {{0,20}}{shape}", around)) > 1:
                return re.compile(rf"\n(?: {{0,20}}{shape}|{_PREFIX})(?:{_PREFIX})?")
    return re.compile(rf"\n{_PREFIX}")
