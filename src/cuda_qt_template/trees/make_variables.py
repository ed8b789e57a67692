"""make's variables and text functions. Nothing is given to a shell."""

import posixpath
import re
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

from .build import Build, Tools, from_environment, matching_files
from .conditions import Applies
from .values import UNKNOWN, Item, Place, Value, appended, assigned, default_of, joined, only_if

ASSIGNMENT = re.compile(
    r"\s*(?:(?:override|export)\s+)*(?P<name>[\w.-]+)\s*(?P<operator>[?+!]?=|::?=)(?P<value>.*)",
    re.DOTALL,
)
_FIND = re.compile(r"find (?P<folder>\S+)(?: -type f)? -name '?\\?(?P<name>[\w*.]+)'?")
_BUILT_IN = {"CC": "cc", "CXX": "g++", "MAKE": "make", "RM": "rm", "AR": "ar"}
_ON_EACH_WORD: dict[str, Callable[[str], str]] = {
    "strip": str,
    "sort": str,
    "abspath": str,
    "realpath": str,
    "notdir": posixpath.basename,
    "dir": lambda text: f"{posixpath.dirname(text) or '.'}/",
    "basename": lambda text: posixpath.splitext(text)[0],
}


def split_outside_references(text: str, separators: str) -> Iterator[tuple[int, str]]:
    """Each part, and where it starts."""
    depth = start = 0
    for match in re.finditer(rf"[(){{}}{separators}]", text):
        if match[0] in "({":
            if depth or text.endswith("$", 0, match.start()):
                depth += 1
        elif match[0] in ")}":
            depth = max(0, depth - 1)
        elif depth == 0:
            yield start, text[start : match.start()]
            start = match.end()
    yield start, text[start:]


def stem_of(pattern: str, text: str) -> str | None:
    """What the % of a pattern matches."""
    before, percent, after = pattern.partition("%")
    if not percent:
        return "" if text == pattern else None
    is_match = text.startswith(before) and text[len(before) :].endswith(after)
    return text[len(before) : len(text) - len(after)] if is_match else None


class Variables:
    def __init__(self, build: Build, tools: Tools, folder: Path) -> None:
        # The words as written, since make expands most variables only when they are used.
        self.written: dict[str, Value] = {}
        self.applies = Applies.ALWAYS  # at the line that is being read
        self._build = build
        self._tools = tools
        self._folder = folder
        self._being_expanded: set[str] = set()

    def assign(self, assignment: re.Match[str], place: Place) -> None:
        name, operator, text = assignment.group("name", "operator", "value")
        new = self.expand(text, place) if ":" in operator else _words(text, place)
        new = [Item(UNKNOWN, place)] if operator == "!=" else new or [Item("", place)]
        # Any variable can be changed on make's command line.
        applies = min(self.applies, Applies.BY_DEFAULT)
        old = self.written.get(name, [])
        if operator == "+=":
            self.written[name] = appended(old, only_if(applies, new))
        elif operator == "?=":
            old = self.get(name, place)
            words, sureness = default_of(old)
            is_unset = Applies.when(not words) if sureness.is_certain else Applies.UNKNOWN
            self.written[name] = assigned(old, only_if(applies, new), min(self.applies, is_unset))
        else:
            self.written[name] = assigned(old, only_if(applies, new), self.applies)

    def get(self, name: str, place: Place) -> Value:
        if name in self._being_expanded or UNKNOWN in name:
            return [Item(UNKNOWN, place)]
        if name not in self.written:
            text = str(self._folder) if name in ("CURDIR", "PWD") else _BUILT_IN.get(name)
            return [Item(text, place)] if text else from_environment(name, place)
        self._being_expanded.add(name)
        value: Value = []
        for word in self.written[name]:
            expanded = self._expand_word(word.text, word.place) if "$" in word.text else [word]
            value += only_if(word.applies, expanded)
        self._being_expanded.remove(name)
        self._build.count_steps(len(value))
        return value

    def expand(self, text: str, place: Place) -> Value:
        return [item for w in _words(text, place) for item in self._expand_word(w.text, w.place)]

    def text_of(self, text: str, place: Place) -> tuple[str, Applies]:
        words, sureness = default_of(self.expand(text, place))
        return " ".join(words), sureness

    def _expand_word(self, word: str, place: Place) -> Value:
        self._build.count_steps()
        pieces: list[str | Value] = []
        while (start := word.find("$")) >= 0:
            end = _end_of_reference(word, start)
            inside = word[start + 2 : end - 1] if end > start + 2 else word[start + 1 : end]
            pieces += [word[:start], self._referred_to(inside, place)]
            word = word[end:]
        return joined([*pieces, word], place)

    def _referred_to(self, inside: str, place: Place) -> Value:
        if inside == "$":  # a variable of the shell's
            return [Item(UNKNOWN, place)]
        if call := re.fullmatch(r"(?s)([a-z-]+)\s+(.*)", inside):
            arguments = [text for _, text in split_outside_references(call[2], ",")]
            return self._call(call[1], arguments, place)
        if swap := re.fullmatch(r"([\w.@<^-]+):([^=]*)=(.*)", inside):
            percent = "" if "%" in swap[2] else "%"
            arguments = [percent + swap[2], percent + swap[3], f"$({swap[1]})"]
            return self._call("patsubst", arguments, place)
        name, sureness = self.text_of(inside, place)
        return only_if(sureness, self.get(name, place))

    def _call(self, function: str, arguments: list[str], place: Place) -> Value:
        match [function, *arguments]:
            case ["foreach", name, items, *body]:
                return self._foreach(name.strip(), items, ",".join(body), place)
            case ["eval", *text] if assignment := ASSIGNMENT.fullmatch(",".join(text)):
                value = only_if(self.applies, self.expand(assignment["value"], place))
                old = self.written.get(assignment["name"], [])
                is_added = assignment["operator"] == "+="
                new = old + value if is_added else assigned(old, value, self.applies)
                self.written[assignment["name"]] = new
                return []
            case ["shell", command] if find := _FIND.fullmatch(self.text_of(command, place)[0]):
                pattern = Item(f"{find['folder']}/{find['name']}", place)
                return matching_files(pattern, self._folder, recursive=True)
            case ["shell", *command]:
                return [Item(self._answer_of(",".join(command).strip()), place)]
            case ["wildcard", patterns]:
                found = self.expand(patterns, place)
                return [file for pattern in found for file in matching_files(pattern, self._folder)]
            case ["info" | "warning" | "error", *_]:
                return []
        *settings, last = arguments
        texts = [self.text_of(setting, place) for setting in settings]
        sureness = min((sureness for _, sureness in texts), default=Applies.ALWAYS)
        change = _change_for(function, [text for text, _ in texts])
        if not change:
            return [Item(UNKNOWN, place)]
        words = [item for item in self.expand(last, place) if item.text]
        changed = [word._replace(text=change(word.text) or _doubt_in(word.text)) for word in words]
        return only_if(sureness, changed)

    def _foreach(self, name: str, items: str, body: str, place: Place) -> Value:
        result: Value = []
        outside = self.applies
        for item in self.expand(items, place):
            if item.text:
                self.written[name] = [item]
                self.applies = min(outside, item.applies)
                result += self.expand(body, place)
        self.applies = outside
        return result

    def _answer_of(self, command: str) -> str:
        if command in ("uname", "uname -s") and not self._tools.on_windows:
            return "Linux"
        if command in ("which nvcc", "command -v nvcc"):
            return shutil.which("nvcc") or UNKNOWN
        return str(self._folder) if command == "pwd" else UNKNOWN


def _change_for(function: str, settings: list[str]) -> Callable[[str], str] | None:
    """What a text function makes of each word."""

    def matches(text: str) -> bool:
        return any(stem_of(pattern, text) is not None for pattern in settings[0].split())

    def patsubst(text: str) -> str:
        stem = stem_of(settings[0], text)
        return text if stem is None else settings[1].replace("%", stem, 1)

    changes: dict[tuple[str, int], Callable[[str], str]] = {
        ("patsubst", 2): patsubst,
        ("subst", 2): lambda text: text.replace(settings[0], settings[1]) if settings[0] else text,
        ("addprefix", 1): lambda text: settings[0] + text,
        ("addsuffix", 1): lambda text: text + settings[0],
        ("filter", 1): lambda text: text if matches(text) else "",
        ("filter-out", 1): lambda text: "" if matches(text) else text,
        ("findstring", 1): lambda text: settings[0] if settings[0] in text else "",
    }
    return changes.get((function, len(settings))) if settings else _ON_EACH_WORD.get(function)


def _doubt_in(text: str) -> str:
    """A word that is not known may have passed a filter after all."""
    return UNKNOWN if UNKNOWN in text else ""


def _words(text: str, place: Place) -> Value:
    return [
        Item(word.replace('"', ""), Place(place.file, place.line + text.count("\n", 0, start)))
        for start, word in split_outside_references(text, r"\s")
        if word
    ]


def _end_of_reference(word: str, start: int) -> int:
    if word[start + 1 : start + 2] not in ("(", "{"):
        return start + 2
    depth = 0
    for bracket in re.compile(r"[(){}]").finditer(word, start):
        depth += 1 if bracket[0] in "({" else -1
        if depth == 0:
            return bracket.end()
    return len(word) + 1
