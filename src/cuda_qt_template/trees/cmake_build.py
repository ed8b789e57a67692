"""Follows a CMake build through its files, functions and loops, without running CMake."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from .build import Build, Statement, Tools, path_of
from .cmake import Call, read_calls
from .cmake_commands import Commands
from .cmake_variables import Variables
from .conditions import Applies, Branches
from .text import LineNumbers, read_text
from .values import UNKNOWN, Item, Place, Value, only_if

_DEEPEST = 40


class _Block(NamedTuple):
    calls: list[Call]
    file: Path
    lines: LineNumbers


def read_cmake_build(build: Build, tools: Tools, applies: Applies) -> None:
    _Reader(build, tools).read_folder(build.file.parent, applies)


class _Reader:
    def __init__(self, build: Build, tools: Tools) -> None:
        self._build = build
        self._variables = Variables(tools, build.file)
        self._commands = Commands(build, self._variables, tools)
        self._definitions: dict[str, tuple[Call, _Block]] = {}
        self._folder = build.file.parent
        self._being_read: list[Path | str] = []

    def read_folder(self, folder: Path, applies: Applies) -> None:
        outer, self._folder = self._folder, folder
        with self._scope():
            self._variables.define(CMAKE_CURRENT_SOURCE_DIR=str(folder))
            self._read_file(folder / "CMakeLists.txt", applies)
            self._commands.end_folder(folder)
        self._folder = outer

    @contextmanager
    def _scope(self) -> Iterator[None]:
        self._variables.scopes = self._variables.scopes.new_child()
        yield
        self._variables.scopes = self._variables.scopes.parents

    def _read_file(self, file: Path, applies: Applies) -> None:
        text = read_text(file)
        outer = self._variables.get("CMAKE_CURRENT_LIST_DIR")
        self._variables.define(CMAKE_CURRENT_LIST_DIR=str(file.parent))
        self._read_once(file, _Block(list(read_calls(text)), file, LineNumbers(text)), applies)
        self._variables.scopes["CMAKE_CURRENT_LIST_DIR"] = outer

    def _read_once(self, name: Path | str, block: _Block, applies: Applies) -> None:
        """A file or a function that leads back to itself is not followed again."""
        if name not in self._being_read and len(self._being_read) < _DEEPEST:
            self._being_read.append(name)
            self._read_block(block, applies)
            self._being_read.pop()

    def _read_block(self, block: _Block, applies: Applies) -> None:
        branches = Branches(applies)
        not_left = Applies.ALWAYS
        index = 0
        while index < len(block.calls):
            call = block.calls[index]
            here = min(branches.applies, not_left)
            index += 1
            self._build.count_steps()
            if call.command == "if":
                branches.begin(self._variables.judge(call.words))
            elif call.command == "elseif":
                branches.otherwise(self._variables.judge(call.words))
            elif call.command == "else":
                branches.otherwise()
            elif call.command == "endif":
                branches.end()
            elif call.command in ("return", "break", "continue"):
                not_left = min(not_left, here.opposite)
            elif call.opens_block:
                start = index
                while index < len(block.calls) and block.calls[index].blocks[len(call.blocks) :]:
                    index += 1
                if here:
                    self._read_body(call, block._replace(calls=block.calls[start:index]), here)
            elif here:
                self._read_statement(self._statement(call, block, here))

    def _statement(self, call: Call, block: _Block, applies: Applies) -> Statement:
        items: Value = []
        for word in call.words:
            place = Place(block.file, block.lines.at(word.start))
            items += self._variables.expand(word.value, place)
        self._build.count_steps(len(items))
        place = Place(block.file, block.lines.at(call.start))
        return Statement(call.command, only_if(applies, items), place, applies, self._folder)

    def _read_body(self, call: Call, body: _Block, applies: Applies) -> None:
        if call.command in ("function", "macro") and call.arguments:
            self._definitions[call.arguments[0].lower()] = (call, body)
        elif call.command == "foreach" and call.arguments:
            for item in self._loop_items(self._statement(call, body, applies)):
                self._variables.scopes[call.arguments[0]] = [item]
                self._read_block(body, item.applies)
        else:
            self._read_block(body, min(applies, Applies.UNKNOWN))

    def _loop_items(self, loop: Statement) -> Value:
        items = loop.items[1:]
        match loop.words[1:]:
            case ["IN", "LISTS", *names]:
                items = [item for name in names for item in self._variables.get(name)]
            case ["IN", "ITEMS", *_]:
                items = items[2:]
            case ["IN" | "RANGE", *_]:
                items = [Item(UNKNOWN, loop.place, Applies.UNKNOWN)]
        return only_if(loop.applies, (item for item in items if item.text))

    def _read_statement(self, statement: Statement) -> None:
        # A tree's own copy of FindCUDA does what CMake's does.
        if statement.name in self._definitions and not self._commands.knows(statement.name):
            self._call(statement)
        elif statement.name == "add_subdirectory" and statement.items:
            self._build.statements.append(statement)
            first = statement.items[0]
            self.read_folder(path_of(first, self._folder), first.applies)
        elif statement.name == "include" and (file := self._included_by(statement)):
            self._read_file(file, statement.items[0].applies)
        else:
            if statement.name == "find_package" and statement.words[:1] == ["CUDA"]:
                self._note_own_findcuda(statement)
            self._commands.apply(statement)

    def _note_own_findcuda(self, statement: Statement) -> None:
        folders = [path_of(item, self._folder) for item in self._module_path()]
        if any(os.path.isfile(folder / "FindCUDA.cmake") for folder in folders):
            self._build.statements.append(statement._replace(name="own FindCUDA"))

    def _included_by(self, statement: Statement) -> Path | None:
        for name in statement.items[:1]:
            modules = [path_of(item, self._folder) for item in self._module_path()]
            for file in [*(m / f"{name.text}.cmake" for m in modules), path_of(name, self._folder)]:
                if os.path.isfile(file):
                    return file
        return None

    def _module_path(self) -> Value:
        return [item for item in self._variables.get("CMAKE_MODULE_PATH") if item.text]

    def _call(self, statement: Statement) -> None:
        definition, body = self._definitions[statement.name]
        names = definition.arguments[1:]
        given = [item for item in statement.items if item.text]
        parameters = {name: [item] for name, item in zip(names, given, strict=False)}
        parameters |= {f"ARGV{number}": [item] for number, item in enumerate(given[:10])}
        parameters |= {"ARGV": given, "ARGN": given[len(names) :]}
        # An unknown value may have stood for several arguments.
        applies = statement.applies
        if len(given) < len(names):
            applies = min(applies, Applies.UNKNOWN)
        if definition.command == "macro":
            self._variables.scopes.update(parameters)
            self._read_once(statement.name, body, applies)
        else:
            with self._scope():
                self._variables.scopes.update(parameters)
                self._read_once(statement.name, body, applies)
