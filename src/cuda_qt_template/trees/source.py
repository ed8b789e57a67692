"""C, C++ and CUDA source: its code without comments, and which lines the preprocessor keeps."""

import re
from bisect import bisect_right
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from .conditions import COMPARISONS, Applies, Branches, judge
from .text import LineNumbers, read_text
from .values import Item, Place, Value

_NOT_CODE = re.compile(
    r"""//(?:[^\n\\]+|\\.)* | /\*.*?(?:\*/|\Z)
      | "(?<=R")(?P<fence>\w{0,16})\(.*?(?:\)(?P=fence)"|\Z)
      | "(?:[^"\\\n]|\\.)*"? | '(?:[^'\\\n]|\\.)'""",
    re.DOTALL | re.VERBOSE,
)
_DIRECTIVE = re.compile(r"\n[ \t]*#[ \t]*(\w+)((?:[^\n\\]+|\\.)*)", re.DOTALL)
_TOKEN = re.compile(r"defined\s*\(\s*\w+\s*\)|defined\s+\w+|\w+|&&|\|\||[<>=!]=|[^\s\\]")
_INCLUDED = re.compile(r'\s*(?:"([^"\n]+)"|<([^>\n]+)>)')
_TO_SPACES = {code: " " for code in range(128) if not (chr(code).isalnum() or chr(code) == "_")}


class Macro(NamedTuple):
    is_defined: Applies
    number: int | None = None


class Source:
    def __init__(self, file: Path) -> None:
        self.file = file
        # The first line starts after a line end too, which makes directives quick to find.
        self.code = "\n" + _NOT_CODE.sub(_blanked, read_text(file))
        self._lines = LineNumbers(self.code)

    def place(self, offset: int) -> Place:
        return Place(self.file, self._lines.at(offset) - 1)

    def identifiers(self) -> set[str]:
        return set(self.code.translate(_TO_SPACES).split())


class Preprocessed:
    """A source under one compiler's macros. A macro that is not among them is unknown."""

    def __init__(self, source: Source, macros: Mapping[str, Macro]) -> None:
        self.source = source
        self.includes: Value = []  # a quoted name keeps its first quotation mark
        self.defined: set[str] = set()
        self._given = macros
        self._own: dict[str, Macro] = {}
        self._starts = [0]
        self._applies = [Applies.ALWAYS]
        directives = list(_DIRECTIVE.finditer(source.code))
        branches = Branches()
        for directive, following in zip(directives, [*directives[1:], None], strict=False):
            self._read(directive, following, branches)

    def applies_at(self, offset: int) -> Applies:
        return self._applies[bisect_right(self._starts, offset) - 1]

    def _read(self, line: re.Match[str], following: re.Match[str] | None, at: Branches) -> None:
        keyword, rest = line.groups()
        name = _first_name(rest)
        if keyword == "if":
            is_guard = rest.strip().startswith("!") and _defines(following, _last_name(rest))
            at.begin(Applies.ALWAYS if is_guard and len(self._starts) == 1 else self._judge(rest))
        elif keyword == "ifdef":
            at.begin(self._macro(name).is_defined)
        elif keyword == "ifndef":
            is_guard = _defines(following, name) and name not in self._given
            at.begin(Applies.BY_DEFAULT if is_guard else self._macro(name).is_defined.opposite)
        elif keyword.startswith("el"):
            at.otherwise(Applies.ALWAYS if keyword == "else" else self._judge(rest))
        elif keyword == "endif":
            at.end()
        elif keyword in ("define", "undef") and at.applies:
            self._define(keyword, name, rest, at.applies)
        elif keyword == "include" and at.applies and (included := _INCLUDED.match(rest)):
            text = f'"{included[1]}' if included[1] else included[2]
            self.includes.append(Item(text, self.source.place(line.start(1)), at.applies))
        # What a #define holds is compiled only if the macro is used.
        inside = min(at.applies, Applies.UNKNOWN) if keyword == "define" else Applies.NEVER
        self._starts += [line.start(1), line.end()]
        self._applies += [inside, at.applies]

    def _define(self, keyword: str, name: str, rest: str, applies: Applies) -> None:
        if not applies.is_certain:
            self._own[name] = Macro(Applies.UNKNOWN)
        elif keyword == "undef":
            self._own[name] = Macro(applies.opposite)
        else:
            self._own[name] = Macro(applies, _number("".join(rest.split()[1:]).strip("()")))
        if keyword == "define":
            self.defined.add(name)

    def _macro(self, name: str) -> Macro:
        return self._own.get(name) or self._given.get(name) or Macro(Applies.UNKNOWN)

    def _judge(self, condition: str) -> Applies:
        return judge(_TOKEN.findall(condition), self._judge_test)

    def _judge_test(self, test: list[str]) -> Applies:
        match test:
            case [word] if word.startswith("defined"):
                return self._macro(_last_name(word)).is_defined
            case [word]:
                return self._judge_test([word, "!=", "0"])
            case [left, sign, right] if sign in COMPARISONS:
                (first, sure), (second, also_sure) = self._value(left), self._value(right)
                return min(sure, also_sure).if_holds(COMPARISONS[sign](first, second))
        return Applies.UNKNOWN

    def _value(self, word: str) -> tuple[int, Applies]:
        if (number := _number(word)) is not None:
            return number, Applies.ALWAYS
        is_defined, number = self._macro(word)
        if is_defined.opposite.is_certain:
            return 0, is_defined.opposite
        return (0, Applies.UNKNOWN) if number is None else (number, is_defined)


def _blanked(match: re.Match[str]) -> str:
    if match[0][0] == '"' and "include" in match.string[max(0, match.start() - 12) : match.start()]:
        return match[0]
    return " " + "\n" * match[0].count("\n")


def _first_name(text: str) -> str:
    name = re.search(r"\w+", text)
    return name[0] if name else ""


def _last_name(text: str) -> str:
    return "".join(re.findall(r"\w+", text)[-1:])


def _defines(directive: re.Match[str] | None, name: str) -> bool:
    return bool(directive and directive[1] == "define" and _first_name(directive[2]) == name)


def _number(text: str) -> int | None:
    digits = re.fullmatch(r"([0-9]{1,18})[uUlL]*", text)
    return int(digits[1]) if digits else None
