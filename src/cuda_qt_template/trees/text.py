"""The text of a file in somebody's tree."""

import os
from collections.abc import Iterator
from pathlib import Path

import webencodings

MOST_BYTES = 2 << 20


def read_text(file: Path) -> str:
    """Its start, if it is very long. A file that cannot be read, or a pipe, is empty."""
    if not os.path.isfile(file):
        return ""
    try:
        with file.open("rb") as stream:
            content = stream.read(min(file.stat().st_size, MOST_BYTES))
    except OSError:
        return ""
    text: str = webencodings.decode(content, "utf-8")[0]
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")


class LineNumbers:
    """Counts from the place that was asked for last, which is usually near."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._offset = 0
        self._line = 1

    def at(self, offset: int) -> int:
        if offset >= self._offset:
            self._line += self._text.count("\n", self._offset, offset)
        else:
            self._line -= self._text.count("\n", offset, self._offset)
        self._offset = offset
        return self._line


def continued_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line with those that a backslash joins to it, and its number. Line ends are kept."""
    parts: list[str] = []
    for number, line in enumerate([*text.split("\n"), ""], 1):
        if line.rstrip().endswith("\\"):
            parts.append(line.rstrip()[:-1])
        else:
            yield number - len(parts), " \n".join([*parts, line])
            parts = []
