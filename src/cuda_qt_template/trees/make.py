"""Follows a Makefile from its default target to its recipes, without running make."""

import os
import re
from collections import defaultdict, deque
from dataclasses import dataclass, field
from pathlib import Path

from .build import Build, Statement, Tools, path_of
from .conditions import Applies, Branches
from .layout import makefile_in
from .make_variables import ASSIGNMENT, Variables, split_outside_references, stem_of
from .text import continued_lines, read_text
from .values import UNKNOWN, Item, Place, Value, default_of, only_if

_CONDITION = re.compile(r"\s*(else\b)?\s*(?:if(n?)(eq|def)\b\s*(.*))?", re.DOTALL)
_COMPILER = re.compile(rf"(nvcc|g?cc|[gc]\+\+|clang(\+\+)?|cxx|{UNKNOWN})(-[0-9.]+|\.exe)?$")
_SILENT_COMMANDS = ("echo", "printf", "rm", "#")
_BUILT_IN_SOURCES = (".c", ".cc", ".cpp")
_DEEPEST = 20


@dataclass
class _Rule:
    prerequisites: Value
    applies: Applies
    target_pattern: str = "%"
    recipe: Value = field(default_factory=list)  # a line an item, as written


def read_make_build(build: Build, tools: Tools, applies: Applies) -> None:
    _Makefile(build, tools, [build.file]).read(applies, exported={})


class _Makefile:
    def __init__(self, build: Build, tools: Tools, being_read: list[Path]) -> None:
        self._build = build
        self._tools = tools
        self._being_read = being_read
        self._folder = being_read[-1].parent
        self._variables = Variables(build, tools, self._folder)
        self._rules: dict[str, list[_Rule]] = defaultdict(list)
        self._pattern_rules: list[tuple[str, _Rule]] = []
        self._targets: Value = []
        self._exported: set[str] = set()
        self._made: set[str] = set()
        self._folders_made: set[Path] = set()

    def read(self, applies: Applies, exported: dict[str, Value]) -> None:
        self._build.makefiles.add(self._being_read[-1])
        self._variables.written |= exported
        self._exported |= exported.keys()
        self._read_file(self._being_read[-1], Applies.ALWAYS)
        named = self._variables.get(".DEFAULT_GOAL", Place(self._being_read[-1], 1))
        certain = [target for target in self._targets if target.applies.is_certain]
        goals = [goal for goal in named if goal.text] or certain[:1]
        self._make(only_if(applies, goals))
        self._make(only_if(min(applies, Applies.ON_REQUEST), self._targets))
        # Where the list of sources could not be told, a rule for .cu files probably serves it.
        if not any(source.text.endswith(".cu") for source in self._build.sources):
            for _, rule in self._pattern_rules:
                if any(item.text.endswith(".cu") for item in rule.prerequisites):
                    self._variables.written |= {name: [] for name in "@*<^+?"}
                    for line in only_if(min(applies, Applies.UNKNOWN), rule.recipe):
                        self._read_command(line)

    def _read_file(self, file: Path, applies: Applies) -> None:
        branches = Branches(applies)
        rule: _Rule | None = None
        is_in_define = False
        for number, written in continued_lines(read_text(file)):
            place = Place(file, number)
            line = re.sub(r"(?s)(?<!\\)#.*", "", written)
            first_word = "".join(line.split()[:1])
            if is_in_define or first_word == "define":
                is_in_define = first_word != "endef"
                if first_word == "define":
                    self._variables.written["".join(line.split()[1:2])] = [Item(UNKNOWN, place)]
            elif written.startswith("\t") and rule:
                rule.recipe += only_if(branches.applies, [Item(line[1:], place)])
            elif first_word == "endif":
                branches.end()
            elif (condition := _CONDITION.fullmatch(line)) and first_word:
                holds = self._judge(condition, place)
                (branches.otherwise if condition[1] else branches.begin)(holds)
            elif first_word and branches.applies:
                self._variables.applies = branches.applies
                rule = self._read_line(line, place, branches.applies)

    def _judge(self, condition: re.Match[str], place: Place) -> Applies:
        _, negated, test, operands = condition.groups()
        if not test:
            return Applies.ALWAYS
        if test == "def":
            words, sureness = default_of(self._variables.get(operands.strip(), place))
            return sureness.if_holds(bool(words) != bool(negated))
        sides = [side for _, side in split_outside_references(operands.strip()[1:-1], ",")]
        if len(sides) != 2:
            return Applies.UNKNOWN
        (left, sure), (right, also_sure) = (self._variables.text_of(side, place) for side in sides)
        return min(sure, also_sure).if_holds((left == right) != bool(negated))

    def _read_line(self, line: str, place: Place, applies: Applies) -> _Rule | None:
        """Gives the rule that the line starts, if it starts one."""
        first_word, *others = line.split()
        if first_word == "export":
            self._exported.update(re.findall(r"\w+", " ".join(others).partition("=")[0]) or ["*"])
        parts = [text for _, text in split_outside_references(line, ":")]
        if assignment := ASSIGNMENT.fullmatch(line):
            self._variables.assign(assignment, place)
        elif first_word in ("include", "-include", "sinclude"):
            for name in self._variables.expand(" ".join(others), place):
                self._include(path_of(name, self._folder), min(applies, name.applies))
        elif first_word == "vpath":
            folders = self._variables.expand(" ".join(others[1:]), place)
            self._variables.written["VPATH"] = self._variables.get("VPATH", place) + folders
        elif len(parts) == 1:
            self._variables.expand(line, place)  # for what $(eval) does in it
        elif assignment := ASSIGNMENT.fullmatch(":".join(parts[1:])):  # for one target only
            self._variables.applies = min(applies, Applies.UNKNOWN)
            self._variables.assign(assignment, place)
        else:
            return self._add_rule(parts, place, applies)
        return None

    def _include(self, file: Path, applies: Applies) -> None:
        if file not in self._being_read and len(self._being_read) < _DEEPEST:
            self._being_read.append(file)
            self._read_file(file, applies)
            self._being_read.pop()

    def _add_rule(self, parts: list[str], place: Place, applies: Applies) -> _Rule:
        prerequisites, _, command = parts[-1].partition(";")
        rule = _Rule([i for i in self._variables.expand(prerequisites, place) if i.text], applies)
        if command:
            rule.recipe.append(Item(command, place))
        if len(parts) == 3 and "%" in parts[1]:
            rule.target_pattern, _ = self._variables.text_of(parts[1], place)
        for target in only_if(applies, self._variables.expand(parts[0], place)):
            if suffixes := re.fullmatch(r"(\.c\w*)(\.\w+)", target.text):  # as in .cu.o:
                rule.prerequisites = [Item(f"%{suffixes[1]}", place)]
                self._pattern_rules.append((f"%{suffixes[2]}", rule))
            elif "%" in target.text:
                self._pattern_rules.append((target.text.removeprefix("./"), rule))
            elif target.text and not re.fullmatch(r"\.[A-Z_]+", target.text):
                self._rules[os.path.normpath(target.text)].append(rule)
                self._targets.append(target)
        return rule

    def _make(self, goals: Value) -> None:
        waiting = deque(goals)
        later: Value = []
        while waiting or later:
            # What a default build needs is made first, so that it counts as certain.
            target = waiting.popleft() if waiting else later.pop()
            name = os.path.normpath(target.text)
            if name not in self._made:
                self._made.add(name)
                for needed in self._make_one(target._replace(text=name)):
                    (waiting if needed.applies.is_certain else later).append(needed)

    def _make_one(self, target: Item) -> Value:
        """Reads the target's recipe, and gives what it needs."""
        self._build.count_steps(1 + len(self._pattern_rules))
        rules = [(rule.target_pattern, rule) for rule in self._rules.get(target.text, [])]
        if not any(rule.recipe for _, rule in rules):
            rules = self._pattern_rule_for(target.text) + rules
        needed: Value = []
        for pattern, rule in rules:
            stem = stem_of(pattern, target.text) or ""
            named = [
                item._replace(text=item.text.replace("%", stem)) for item in rule.prerequisites
            ]
            needed += only_if(min(target.applies, rule.applies), named)
        needed = [item._replace(text=self._found(item.text)) for item in needed]
        for pattern, rule in rules:
            stem = stem_of(pattern, target.text) or ""
            if pattern == "%":
                stem = os.path.splitext(stem)[0]
            automatic = {"@": [target], "*": [target._replace(text=stem)], "<": needed[:1]}
            self._variables.written |= automatic | dict.fromkeys("^+?", needed)
            for line in only_if(min(target.applies, rule.applies), rule.recipe):
                self._read_command(line)
        if target.text.endswith(".o") and not any(rule.recipe for _, rule in rules):
            sources = [target._replace(text=target.text[:-2] + end) for end in _BUILT_IN_SOURCES]
            self._build.add_sources(sources, self._folder)
        return needed

    def _pattern_rule_for(self, target: str) -> list[tuple[str, _Rule]]:
        for pattern, rule in self._pattern_rules:
            stem = stem_of(pattern, target)
            if stem and rule.recipe and rule.prerequisites:
                source = os.path.normpath(rule.prerequisites[0].text.replace("%", stem))
                if source in self._rules or os.path.isfile(self._folder / self._found(source)):
                    return [(pattern, rule)]
        return []

    def _found(self, name: str) -> str:
        """A file that is not here may be in a folder that VPATH or vpath names."""
        if name not in self._rules and not os.path.isfile(self._folder / name):
            for item in self._variables.get("VPATH", Place(self._folder, 1)):
                for folder in item.text.split(":"):
                    if os.path.isfile(self._folder / folder / name):
                        return os.path.join(folder, name)
        return name

    def _read_command(self, line: Item) -> None:
        self._variables.applies = line.applies
        items = [item for item in self._variables.expand(line.text, line.place) if item.text]
        items = [item._replace(text=item.text.lstrip("@").strip("';()")) for item in items]
        words = [item.text for item in items if item.text]
        if not words or words[0] in _SILENT_COMMANDS:
            return
        # make goes on after a command that starts with -, and the shell has conditions of its own.
        may_not_count = words[0].startswith("-") or not {"if", "||", "case"}.isdisjoint(words)
        applies = min(line.applies, Applies.UNKNOWN) if may_not_count else line.applies
        items = only_if(applies, items)
        if "make" in words:
            self._follow_make(items)
        elif any(map(_COMPILER.search, words)):
            statement = Statement("commands", items, line.place, applies, self._folder)
            self._build.statements.append(statement)
            self._build.add_arguments(items, self._folder)
            self._build.add_sources(items, self._folder)

    def _follow_make(self, command: Value) -> None:
        """Any folder with a Makefile that the command names: after -C, cd or a shell's `for`."""
        names = self._variables.written.keys() if "*" in self._exported else self._exported
        exported = {name: self._variables.get(name, command[0].place) for name in list(names)}
        # Other variables or another target can change all that the Makefile does.
        is_plain = not any(re.match(r"\w+=|-f$|clean$", item.text) for item in command)
        for item in only_if(Applies.ALWAYS if is_plain else Applies.UNKNOWN, command):
            name = re.sub("^(-C|--directory=)", "", item.text)
            folder = path_of(item._replace(text=name), self._folder)
            file = makefile_in(folder)
            is_new = file not in self._being_read and folder not in self._folders_made
            if file and is_new and len(self._being_read) < _DEEPEST:
                self._folders_made.add(folder)
                below = _Makefile(self._build, self._tools, [*self._being_read, file])
                below.read(item.applies, exported)
