"""CMake's variables, and the conditions that test them."""

import re
from collections import ChainMap
from pathlib import Path

from .build import Tools, from_environment
from .cmake import Word
from .conditions import COMPARISONS, Applies, judge
from .values import UNKNOWN, Item, Place, Value, assigned, default_of, joined, only_if

_REFERENCE = re.compile(r"\$(ENV|CACHE)?\{((?:[^{}]|\{[^{}]*\})*)\}")
# A string of flags is split, and a path with spaces in it is not.
_BETWEEN_WORDS = re.compile(r"\\?;|\s+(?=[-/$])|(?<=\})\s+")
_OPERATORS = {"AND": "&&", "OR": "||", "NOT": "!"}
_RELATIONS = {"LESS": "<", "LESS_EQUAL": "<=", "EQUAL": "==", "GREATER_EQUAL": ">=", "GREATER": ">"}
_FALSE = re.compile(r"(?i)|0|off|no|false|n|ignore|(.*-)?notfound")
_TRUE = re.compile(r"(?i)[1-9][0-9]*|on|yes|true|y")
# CMake or a package may have set these. Of CMake's own, the others start out empty.
_SET_BY_OTHERS = re.compile(
    r"CMAKE_(?!(CUDA|CXX)_(FLAGS|STANDARD)|CUDA_ARCHITECTURES$|BUILD_TYPE$|MODULE_PATH$)\w+"
    r"|MSVC\w+|\w+_(FOUND|DIRS?|LIBRAR(Y|IES)|LIBS|VERSION\w*|EXECUTABLE|INCLUDES|DEFINITIONS)"
)


class Variables:
    def __init__(self, tools: Tools, file: Path) -> None:
        self.scopes: ChainMap[str, Value] = ChainMap({}, {})  # the last one is the cache
        # A package, or cmake_parse_arguments, sets variables that start with its name.
        self.unknown_prefixes: set[str] = set()
        self._top = Place(file, 1)
        windows = str(int(tools.on_windows))
        linux = str(int(not tools.on_windows))
        system = "Windows" if tools.on_windows else "Linux"
        self.define(WIN32=windows, MSVC=windows, UNIX=linux, LINUX=linux)
        self.define(APPLE="0", ANDROID="0", MINGW="0", CYGWIN="0", CMAKE_SIZEOF_VOID_P="8")
        self.define(CMAKE_SYSTEM_NAME=system, CMAKE_HOST_SYSTEM_NAME=system)
        self.define(CMAKE_VERSION=str(tools.cmake or UNKNOWN), CMAKE_SOURCE_DIR=str(file.parent))

    def define(self, **texts: str) -> None:
        """For what CMake itself sets."""
        for name, text in texts.items():
            self.scopes[name] = [Item(text, self._top)]

    def get(self, name: str) -> Value:
        if name in self.scopes:
            return self.scopes[name]
        if self._is_set_by_others(name):
            return [Item(UNKNOWN, self._top)]
        return [Item("", self._top, Applies.BY_DEFAULT)]  # unless -D gives it

    def _is_set_by_others(self, name: str) -> bool:
        prefixes = (name[:end] for end, letter in enumerate(name) if letter == "_")
        if UNKNOWN in name or _SET_BY_OTHERS.fullmatch(name):
            return True
        return not self.unknown_prefixes.isdisjoint(prefixes)

    def assign(self, name: str, value: Value, applies: Applies, scope: int = 0) -> None:
        value = value or [Item("", self._top)]
        self.scopes.maps[scope][name] = assigned(self.get(name), value, applies)

    def set_default(self, name: str, value: Value, applies: Applies) -> None:
        """As `option` and `set(... CACHE ...)` do."""
        words, sureness = default_of(self.scopes.get(name, []))
        is_unset = sureness.if_holds(not words)
        self.assign(name, only_if(Applies.BY_DEFAULT, value), min(applies, is_unset), scope=-1)

    def expand(self, text: str, place: Place) -> Value:
        items = []
        for word in _BETWEEN_WORDS.split(text.replace("\\\n", "").strip()):
            pieces: list[str | Value] = []
            end = 0
            for reference in _REFERENCE.finditer(word):
                pieces += [word[end : reference.start()], self._referred_to(reference, place)]
                end = reference.end()
            items += joined([*pieces, word[end:]], place)
        return items

    def _referred_to(self, reference: re.Match[str], place: Place) -> Value:
        name = reference[2]
        if "$" in name:
            words, sureness = default_of(self.expand(name, place))
            name = "".join(words) if sureness.is_certain else UNKNOWN
        return from_environment(name, place) if reference[1] == "ENV" else self.get(name)

    def judge(self, words: tuple[Word, ...]) -> Applies:
        return judge([_OPERATORS.get(word.text, word.text) for word in words], self._judge_test)

    def _judge_test(self, test: list[str]) -> Applies:
        match test:
            case [word]:
                return self._is_true(word)
            case ["DEFINED", name] if name.isidentifier():
                words, sureness = default_of(self.get(name))
                return sureness.if_holds(words)
            case [left, relation, right]:
                return self._compare(left, relation, right)
        return Applies.UNKNOWN

    def _is_true(self, word: str) -> Applies:
        if word.isidentifier() and not (_TRUE.fullmatch(word) or _FALSE.fullmatch(word)):
            word = f"${{{word}}}"
        text, sureness = self._operand(word)
        return sureness.if_holds(not _FALSE.fullmatch(text))

    def _operand(self, word: str) -> tuple[str, Applies]:
        """A bare word stands for the variable of that name, if there is one."""
        is_variable = word in self.scopes or self._is_set_by_others(word)
        value = self.get(word) if is_variable else self.expand(word.strip('"'), self._top)
        words, sureness = default_of(value)
        return ";".join(words), sureness

    def _compare(self, left: str, relation: str, right: str) -> Applies:
        (first, first_sureness), (second, second_sureness) = map(self._operand, (left, right))
        sureness = min(first_sureness, second_sureness)
        if first == left and left.isidentifier():  # an unset variable, which -D could set
            sureness = min(sureness, Applies.BY_DEFAULT)
        if relation == "STREQUAL":
            return sureness.if_holds(first == second)
        # A stranger's regular expression may never finish, so only plain text is matched.
        if relation == "MATCHES" and re.fullmatch(r"[\w |-]+", second):
            return sureness.if_holds(any(text in first for text in second.split("|")))
        sign = _RELATIONS.get(relation.removeprefix("VERSION_"))
        if sign and (numbers := _version(first)) and (others := _version(second)):
            return sureness.if_holds(COMPARISONS[sign](numbers, others))
        return Applies.UNKNOWN


def _version(text: str) -> list[int]:
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,9}){0,3}", text):
        return []
    return [int(part) for part in f"{text}.0.0.0".split(".")[:4]]
