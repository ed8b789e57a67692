"""Conditions in build files and sources, judged as far as reading can judge them."""

import operator
from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import Any

_DEEPEST = 50
COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}


class Applies(IntEnum):
    """Whether a line takes part in the build. `min` is "and", and `max` is "or"."""

    NEVER = 0
    ON_REQUEST = 1  # only with an option, a target or a configuration that is not the default
    UNKNOWN = 2
    BY_DEFAULT = 3
    ALWAYS = 4

    @classmethod
    def when(cls, holds: object) -> "Applies":
        return cls.ALWAYS if holds else cls.NEVER

    @property
    def opposite(self) -> "Applies":
        return Applies(Applies.ALWAYS - self)

    @property
    def is_certain(self) -> bool:
        return self >= Applies.BY_DEFAULT

    def if_holds(self, holds: object) -> "Applies":
        """The result of a test on a value that is known this well."""
        return self if holds else self.opposite


class Branches:
    """The if, else-if and else blocks that are open at one line."""

    def __init__(self, outside: Applies = Applies.ALWAYS) -> None:
        self.applies = outside
        # For each block: whether it is reached, and whether an earlier branch was taken.
        self._open: list[tuple[Applies, Applies]] = []

    def begin(self, condition: Applies) -> None:
        self._open.append((self.applies, condition))
        self.applies = min(self.applies, condition)

    def otherwise(self, condition: Applies = Applies.ALWAYS) -> None:
        if self._open:
            reached, taken = self._open.pop()
            self._open.append((reached, max(taken, condition)))
            self.applies = min(reached, taken.opposite, condition)

    def end(self) -> None:
        if self._open:
            self.applies, _ = self._open.pop()


def judge(tokens: Sequence[str], judge_test: Callable[[list[str]], Applies]) -> Applies:
    """Reads `&&`, `||`, `!` and brackets. `judge_test` gets each run of other tokens."""
    if tokens.count("(") + tokens.count("!") > _DEEPEST:
        return Applies.UNKNOWN
    for word, combine in (("||", max), ("&&", min)):
        if len(parts := _split_outside_brackets(tokens, word)) > 1:
            return combine(judge(part, judge_test) for part in parts)
    if not tokens:
        return Applies.UNKNOWN
    if tokens[0] == "!":
        return judge(tokens[1:], judge_test).opposite
    if tokens[0] == "(" and tokens[-1] == ")":
        return judge(tokens[1:-1], judge_test)
    return judge_test(list(tokens))


def _split_outside_brackets(tokens: Sequence[str], separator: str) -> list[list[str]]:
    parts: list[list[str]] = [[]]
    depth = 0
    for token in tokens:
        depth += {"(": 1, ")": -1}.get(token, 0)
        if token == separator and depth == 0:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts
