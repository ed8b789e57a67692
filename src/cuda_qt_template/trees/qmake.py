"""Follows a qmake project through its scopes and includes, without running qmake."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from .build import Build, Statement, Tools, as_paths, from_environment, matching_files, path_of
from .conditions import Applies, judge
from .qmake_scopes import Scopes
from .text import continued_lines, read_text
from .values import (
    UNKNOWN,
    Item,
    Place,
    Value,
    appended,
    assigned,
    default_of,
    joined,
    only_if,
    without,
)

_CALL = r"\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"
_WORD = re.compile(rf"""(?:"[^"\n]*"|\$\$\w*{_CALL}|\S)+""")
_REFERENCE = re.compile(
    rf"\$\$(?:(?P<function>\w+)(?P<given>{_CALL})|\{{(?P<braced>[\w.]+)\}}|(?P<name>\w+(?:\.\w+)*)"
    r"|\[[^\]]*\])|\$?\$\((?P<environment>\w+)\)"
)
# A line is a run of these. An assignment takes the rest of the line.
_PART = re.compile(
    rf"\s*(?:(?P<name>[\w.${{}}]*\w\}}?)\s*(?P<operator>[-+*~]?=)|(?P<mark>[{{}}:|!])"
    rf"|(?P<test>[\w.+*-]+(?:\s*{_CALL})?))"
)
_SAME_VALUE = ("quote", "shell_quote", "shell_path", "system_path", "clean_path", "unique")
_OTHER_SYSTEMS = re.compile(r"mac.*|osx|darwin.*|ios|android.*|mingw|win32-g\+\+.*|wasm|symbian")
_FLAGS = (
    "LIBS",
    "QMAKE_LFLAGS",
    "QMAKE_CC",
    "QMAKE_CXX",
    "QMAKE_LINK",
    "QMAKE_PRE_LINK",
    "QMAKE_LIBDIR",
)
_DEVICE_LINK = re.compile("-dlink|-device-link")
_DEEPEST = 20


def read_qmake_build(build: Build, tools: Tools, applies: Applies) -> None:
    _Project(build, tools, [build.file]).read(applies)


class _Project:
    def __init__(self, build: Build, tools: Tools, being_read: list[Path]) -> None:
        self._build = build
        self._tools = tools
        self._being_read = being_read
        self._file = being_read[-1]
        self._folder = self._file.parent
        self._variables: dict[str, Value] = {}

    def read(self, applies: Applies) -> None:
        self._variables["_PRO_FILE_PWD_"] = [Item(str(self._folder), Place(self._file, 1))]
        self._read_file(self._file, applies)
        for name in (*_FLAGS, "SOURCES"):
            self._record(name, self._get(name))
        for name in _FLAGS:
            self._build.add_arguments(self._get(name), self._folder)
        self._build.arguments += [i._replace(text=f"-D{i.text}") for i in self._get("DEFINES")]
        self._build.add_sources(self._files("SOURCES"), self._folder)
        self._build.include_folders += as_paths(self._get("INCLUDEPATH"), self._folder)
        for_moc = as_paths(self._files("HEADERS"), self._folder)
        self._build.sources += [h for h in for_moc if "Q_OBJECT" in read_text(Path(h.text))]
        # The second is qmake's old name for the first, and still works.
        for compiler in self._get("QMAKE_EXTRA_COMPILERS") + self._get(
            "QMAKE_EXTRA_UNIX_COMPILERS"
        ):
            self._add_compiler(compiler)
        # Any rule may run it: an extra compiler, an extra target or a step before the link.
        for value in self._variables.values():
            self._record("device link", [i for i in value if _DEVICE_LINK.search(i.text)])
        for entry in self._get("SUBDIRS"):
            self._read_subproject(entry)

    def _get(self, name: str) -> Value:
        return self._variables.get(name, [])

    def _files(self, variable: str) -> Value:
        files: Value = []
        for item in self._get(variable):
            files += matching_files(item, self._folder) if "*" in item.text else [item]
        return files

    def _record(self, name: str, items: Value) -> None:
        if items:
            applies = max(item.applies for item in items)
            statement = Statement(name, items, items[0].place, applies, self._folder)
            self._build.statements.append(statement)

    def _add_compiler(self, compiler: Item) -> None:
        inputs = [file for i in self._get(f"{compiler.text}.input") for file in self._files(i.text)]
        runs = min(compiler.applies, max((file.applies for file in inputs), default=Applies.NEVER))
        command = only_if(runs, self._get(f"{compiler.text}.commands"))
        self._record("commands", command)
        self._record("depend_command", only_if(runs, self._get(f"{compiler.text}.depend_command")))
        self._build.add_arguments(command, self._folder)
        self._build.add_sources(only_if(runs, inputs), self._folder)
        # Its output may be the input of the next, as for a device link.
        for output in self._get(f"{compiler.text}.variable_out"):
            files = only_if(runs, [output._replace(text=UNKNOWN)])
            self._variables[output.text] = self._get(output.text) + files

    def _read_subproject(self, entry: Item) -> None:
        named = self._get(f"{entry.text}.file") or self._get(f"{entry.text}.subdir") or [entry]
        path = path_of(named[0], self._folder)
        file = path if path.suffix == ".pro" else path / f"{path.name}.pro"
        if self._can_follow(file):
            _Project(self._build, self._tools, [*self._being_read, file]).read(entry.applies)

    def _can_follow(self, file: Path) -> bool:
        is_new = file not in self._being_read and len(self._being_read) < _DEEPEST
        return is_new and os.path.isfile(file)

    def _read_file(self, file: Path, applies: Applies) -> None:
        # A line that is all comment does not end a continued line.
        text = re.sub(r"(?<=\\\n)(?:[ \t]*#.*\n)+", _as_continued, read_text(file))
        scopes = Scopes(applies)
        for number, line in continued_lines(re.sub("#.*", "", text)):
            self._build.count_steps()
            self._read_line(line, Place(file, number), scopes)

    def _read_line(self, line: str, place: Place, scopes: Scopes) -> None:
        tests: list[str] = []
        position = 0
        while part := _PART.match(line, position):
            position = part.end()
            if part["operator"]:
                value = line[position:]
                closes = value.count("}") > value.count("{")
                if closes:
                    value = value[: value.rindex("}")]
                scopes.begin(self._judge(tests), is_else=tests[:1] == ["else"])
                first = place._replace(line=place.line + line.count("\n", 0, position))
                self._assign(part["name"], part["operator"], value, first, scopes.applies)
                scopes.end(is_condition=bool(tests))
                if closes:
                    scopes.end()
                return
            if part["mark"] == "{":
                scopes.begin(self._judge(tests), is_else=tests[:1] == ["else"])
                tests = []
            elif part["mark"] == "}":
                scopes.end()
            elif (test := part["test"] or "").startswith("include") and "(" in test:
                before = tests[:-1] if tests[-1:] == ["!"] else tests
                self._include(test, place, min(scopes.applies, self._judge(before)))
                tests.append("true")
            else:
                tests.append(part["test"] or part["mark"])

    def _include(self, call: str, place: Place, applies: Applies) -> None:
        for name in self._expand(_arguments_of(call)[0], place)[:1]:
            file = path_of(name, place.file.parent)
            if applies and self._can_follow(file):
                self._being_read.append(file)
                self._read_file(file, applies)
                self._being_read.pop()

    def _assign(self, name: str, operator: str, text: str, place: Place, applies: Applies) -> None:
        old, new = self._get(name), self._expand(text, place)
        self._build.count_steps(len(old) // 100 + len(new))
        if operator == "=":
            self._variables[name] = assigned(old, new, applies)
        elif operator == "-=":
            self._variables[name] = without(old, new, applies)
        elif operator == "~=":
            self._variables[name] = only_if(max(applies.opposite, Applies.UNKNOWN), old)
        else:
            self._variables[name] = appended(old, only_if(applies, new))

    def _expand(self, text: str, start: Place) -> Value:
        items: Value = []
        for number, line in enumerate(text.split("\n"), start.line):
            place = Place(start.file, number)
            for word in _words_of(line):
                pieces: list[str | Value] = []
                end = 0
                for reference in _REFERENCE.finditer(word):
                    before = word[end : reference.start()].replace('"', "")
                    pieces += [before, self._referred_to(reference, place)]
                    end = reference.end()
                items += joined([*pieces, word[end:].replace('"', "")], place)
        return [item for item in items if item.text]

    def _referred_to(self, reference: re.Match[str], place: Place) -> Value:
        name = reference["name"] or reference["braced"]
        if name in ("PWD", "IN_PWD"):
            return [Item(str(place.file.parent), place)]
        if name in self._variables:
            return self._variables[name]
        if reference["environment"]:
            return from_environment(reference["environment"], place)
        arguments = _arguments_of(reference["given"] or "()")
        if reference["function"] in _SAME_VALUE:
            return self._get(arguments[0]) or self._expand(arguments[0], place)
        if reference["function"] == "files":
            patterns = self._expand(arguments[0], place)
            is_recursive = arguments[-1] == "true"
            return [
                file for p in patterns for file in matching_files(p, self._folder, is_recursive)
            ]
        if reference["function"] == "join":  # its separators usually make a flag of each item
            return only_if(Applies.UNKNOWN, self._get(arguments[0]))
        return [Item(UNKNOWN, place)]

    def _judge(self, tests: list[str]) -> Applies:
        """qmake's `:` and `|` bind equally, from left to right."""
        tokens = ["true"]
        for test in [":", *tests]:
            if test in (":", "|"):
                tokens = ["(", *tokens, ")", "&&" if test == ":" else "||"]
            else:
                tokens.append(test)
        if tokens[-1] == "&&":
            tokens.append("true")
        return judge(tokens, lambda test: self._judge_test(test[0]))

    def _judge_test(self, test: str) -> Applies:
        name, arguments = test.partition("(")[0].strip(), _arguments_of(test)
        if name == "CONFIG":
            name = arguments[0]
        if name in ("true", "else"):
            return Applies.ALWAYS
        if name == "false" or _OTHER_SYSTEMS.fullmatch(name):
            return Applies.NEVER
        if name in ("win32", "windows", "msvc", "win32-msvc*"):
            return Applies.when(self._tools.on_windows)
        if name in ("unix", "linux", "linux*", "linux-*"):
            return Applies.when(not self._tools.on_windows)
        if name in ("debug", "release"):
            is_debug = "debug" in default_of(self._get("CONFIG"))[0]
            return Applies.BY_DEFAULT.if_holds(is_debug == (name == "debug"))
        if name == "isEmpty" and not arguments[0].startswith(("QT", "QMAKE")):
            words, sureness = default_of(self._get(arguments[0]))
            return min(sureness, Applies.BY_DEFAULT).if_holds(not words)
        if name == "for" and len(arguments) == 2:
            self._variables[arguments[0]] = self._get(arguments[1])
            return Applies.ALWAYS
        words, sureness = default_of(self._get("CONFIG"))
        return sureness if name in words else Applies.UNKNOWN


def _as_continued(comments: re.Match[str]) -> str:
    return "\\\n" * comments[0].count("\n")


def _words_of(line: str) -> Iterator[str]:
    """Quotes keep a path with spaces whole, but a string of flags is split."""
    for word in _WORD.findall(line):
        yield from re.split(r" +(?=-)", word) if "(" not in word else [word]


def _arguments_of(call: str) -> list[str]:
    return [argument.strip() for argument in call.partition("(")[2][:-1].split(",")]
