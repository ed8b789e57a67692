"""Looks for every kind of blocker in every build of a tree."""

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from ...facts.toolkits import Toolkit, Version
from ...trees.build import COMPILED_SUFFIXES, Build, Tools
from ...trees.conditions import Applies
from ...trees.layout import Layout
from ...trees.values import Item, Place
from .architectures import architecture_blockers, highest_architecture
from .arguments import argument_blockers
from .cmake import cmake_blockers
from .compiled import CompiledFiles, macros_for
from .kinds import Blocker, kinds
from .qmake import qmake_blockers
from .sources import SourceChecks, names_provided_by
from .thrust import ThrustUses
from .vcxproj import vcxproj_blockers


class Search:
    def __init__(self, layout: Layout, tools: Tools, toolkit: Toolkit, installed: set[Version]):
        self._layout = layout
        self._tools = tools
        self._toolkit = toolkit
        self._installed = installed
        self._files = CompiledFiles(layout)
        self._thrust = ThrustUses()
        self._provided: set[str] = set()

    def blockers_in(self, builds: list[Build]) -> list[Blocker]:
        found: list[Blocker] = []
        for build in builds:
            found += filter(self._counts, [*self._in_sources(build), *self._in_build_files(build)])
        found += filter(self._counts, list(self._in_sources(self._build_of_the_rest())))
        return found + list(filter(self._counts, self._thrust.without_header()))

    def _counts(self, blocker: Blocker) -> bool:
        if blocker.kind == "api-removed" and blocker.name in self._provided:
            return False
        is_minded = Version.parse(kinds()[blocker.kind].from_cuda) <= self._tools.cuda
        return is_minded and blocker.applies > Applies.NEVER

    def _in_build_files(self, build: Build) -> Iterator[Blocker]:
        yield from architecture_blockers(build, self._toolkit)
        yield from argument_blockers(build, self._tools)
        if build.tool == "CMake":
            yield from cmake_blockers(build, self._tools)
        elif build.tool == "qmake":
            yield from qmake_blockers(build, self._tools)
        elif build.tool == "MSBuild":
            included = {Path(file) for file, _ in self._files.seen if file.endswith(".cu")}
            yield from vcxproj_blockers(build, self._tools, self._installed, included)

    def _in_sources(self, build: Build) -> Iterator[Blocker]:
        architecture = highest_architecture(build, self._toolkit)
        checks = SourceChecks(build, self._tools, architecture)
        for file in self._files.of(build, partial(macros_for, build, self._tools, architecture)):
            self._provided |= names_provided_by(file)
            self._thrust.add(file)
            yield from checks.blockers_in(file)
        self._provided |= {
            item.text[2:].partition("=")[0]
            for item in build.arguments
            if item.text.startswith("-D")
        }

    def _build_of_the_rest(self) -> Build:
        """Sources that no build was seen to use. One may use them in a way that is not read."""
        seen = {file for file, _ in self._files.seen if os.path.isfile(file)}
        place = Place(self._layout.folder, 1)
        compiled = (str(file) for file in self._layout.sources if file.suffix in COMPILED_SUFFIXES)
        unused = [file for file in compiled if file not in seen]
        # If no source was seen at all, as in a generated project, reading has told nothing of them.
        applies = Applies.ON_REQUEST if seen else Applies.UNKNOWN
        sources = [Item(file, place, applies) for file in unused]
        return Build("", self._layout.folder, sources=sources)
