"""The text of a file in somebody's tree."""

import os
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path

import webencodings

MOST_BYTES = 2 << 20


def read_text(file: Path) -> str:
    """Its start, if it is very long. A file that cannot be read, or a pipe, is empty."""
    if not os.path.isfile(file):
        return ""
    try:
        with file.open("rb") as stream:
            text: str = webencodings.decode(stream.read(MOST_BYTES), "utf-8")[0]
    except OSError:
        return ""
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")


class LineNumbers:
    def __init__(self, text: str) -> None:
        self._ends = list(accumulate(len(line) + 1 for line in text.split("\n")))

    def at(self, offset: int) -> int:
        return bisect_right(self._ends, offset) + 1


def continued_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line with those that a backslash joins to it, and its number. Line ends are kept."""
    parts: list[str] = []
    for number, line in enumerate([*text.split("\n"), ""], 1):
        if line.rstrip().endswith("\\"):
            parts.append(line.rstrip()[:-1])
        else:
            yield number - len(parts), " \n".join([*parts, line])
            parts = []
