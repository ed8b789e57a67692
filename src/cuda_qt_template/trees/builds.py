"""Every build that a tree describes."""

from pathlib import Path

from .build import Build, TooLarge, Tools
from .cmake_build import read_cmake_build
from .conditions import Applies
from .layout import Layout, tool_of
from .make import read_make_build
from .qmake import read_qmake_build
from .vcxproj import read_vcxproj_build

_READERS = {
    "CMake": read_cmake_build,
    "qmake": read_qmake_build,
    "make": read_make_build,
    "MSBuild": read_vcxproj_build,
}


def read_builds(layout: Layout, tools: Tools) -> list[Build]:
    builds = [
        _read(file, Applies.ALWAYS if is_used else Applies.ON_REQUEST, tools)
        for file, is_used in layout.entry_points(tools.on_windows)
    ]
    # A Makefile may reach others through the shell, where reading cannot follow it.
    compiles_itself = any(build.sources for build in builds if build.is_used)
    applies = Applies.ON_REQUEST if compiles_itself else Applies.UNKNOWN
    reached = {file for build in builds for file in build.makefiles}
    for file in layout.makefiles:
        if file not in reached:
            builds.append(_read(file, applies, tools))
            reached |= builds[-1].makefiles
    return builds


def _read(file: Path, applies: Applies, tools: Tools) -> Build:
    build = Build(tool_of(file.name) or "make", file, applies.is_certain)
    try:
        _READERS[build.tool](build, tools, applies)
    except (TooLarge, RecursionError):
        build.unread = "its loops, includes or variables go on for too long"
    return build
