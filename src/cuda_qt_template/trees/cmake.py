"""The one reader of CMake text. It runs nothing, and reads on past what it does not understand.

tree-sitter-cmake and gersemi were weighed for this job. The first splits `-DX="a b"` in two and
fails on two of CMake's own modules. The second is a formatter, with no public parser.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

_QUOTED = r'"(?:[^"\\]|\\.)*"'
_TOKEN = re.compile(
    rf"""(?P<comment>\#\[(?P<a>=*)\[.*?(?:\](?P=a)\]|\Z)|\#[^\n]*)
      | (?P<bracket>\[(?P<b>=*)\[.*?(?:\](?P=b)\]|\Z))
      | (?P<quoted>{_QUOTED})
      | (?P<open>\() | (?P<close>\))
      | (?P<word>(?:[^\s()"\#\\]|\\.)(?:[^\s()"\#\\]|\\.|"(?:[^"\\\n]|\\.)*")*)""",
    re.DOTALL | re.VERBOSE,
)
_BLOCKS = ("if", "foreach", "while", "function", "macro", "block")


class Word(NamedTuple):
    """An argument, or a command's name. `start` and `end` are places in the whole text."""

    text: str  # as written
    value: str  # without its quotes or brackets
    start: int
    end: int


class Call(NamedTuple):
    name: Word
    words: tuple[Word, ...]
    end: int  # just after the closing bracket
    blocks: tuple[str, ...]  # the commands of the blocks around it, such as ("function", "if")

    @property
    def start(self) -> int:
        return self.name.start

    @property
    def command(self) -> str:
        return self.name.text.lower()

    @property
    def arguments(self) -> list[str]:
        return [word.value for word in self.words]

    @property
    def opens_block(self) -> bool:
        return self.command in _BLOCKS


def read_calls(text: str) -> Iterator[Call]:
    """`if` and `endif` count as outside their own block. A call that never closes is left out."""
    name: Word | None = None
    words: list[Word] = []
    blocks: list[str] = []
    depth = 0
    for token in _TOKEN.finditer(text):
        if token["comment"]:
            continue
        if depth == 0:
            if token["open"] and name:
                depth = 1
            else:
                name = _word(token) if token["word"] else None
        elif token["close"] and depth == 1:
            assert name
            command = name.text.lower()
            if blocks and command == f"end{blocks[-1]}":
                blocks.pop()
            yield Call(name, tuple(words), token.end(), tuple(blocks))
            if command in _BLOCKS:
                blocks.append(command)
            name, words, depth = None, [], 0
        else:
            if token["open"]:
                depth += 1
            elif token["close"]:
                depth -= 1
            words.append(_word(token))


def calls_of(text: str, *commands: str) -> list[Call]:
    return [call for call in read_calls(text) if call.command in commands]


def line_span(text: str, call: Call) -> tuple[int, int]:
    """The whole lines that a call stands on, with a comment beside it and the last line end."""
    line_end = text.find("\n", call.end)
    return text.rfind("\n", 0, call.start) + 1, len(text) if line_end < 0 else line_end + 1


def _word(token: re.Match[str]) -> Word:
    value = token[0]
    if token["quoted"]:
        value = value[1:-1]
    elif token["bracket"]:
        fence = len(token["b"]) + 2
        value = value[fence:-fence]
    return Word(token[0], value, token.start(), token.end())
