"""Blockers that only Visual Studio's files can have."""

import re
from collections.abc import Iterator
from pathlib import Path

from ...facts.toolkits import Version
from ...trees.build import Build, Tools, path_of
from ...trees.conditions import Applies
from .kinds import Blocker

_RULES = re.compile(r"CUDA ([0-9]{1,2}\.[0-9])\.(?:props|targets)")
_RUNTIMES = {
    "MultiThreaded": "MT",
    "MultiThreadedDebug": "MTd",
    "MultiThreadedDLL": "MD",
    "MultiThreadedDebugDLL": "MDd",
}


def vcxproj_blockers(
    build: Build, tools: Tools, installed: set[Version], included: set[Path]
) -> Iterator[Blocker]:
    for statement in build.named("Import"):
        if rules := _RULES.search(" ".join(statement.words)):
            version = Version.parse(rules[1])
            if version != tools.cuda and version not in installed:
                yield Blocker("other-toolkit-props", statement.place, statement.applies, rules[1])

    platforms = build.named("platform")
    if build.named("CudaCompile"):
        for_32_bits = [each for each in platforms if each.words[0].endswith("|Win32")]
        stops = Applies.ALWAYS if for_32_bits == platforms else Applies.ON_REQUEST
        for each in for_32_bits:
            applies = min(each.applies, stops)
            yield Blocker("32-bit-platform", each.place, applies, older_toolkit=Version(11, 8))

    for statement in build.named("ClCompile", "None", "ClInclude", "Text"):
        for item in statement.items:
            file = path_of(item, statement.folder)
            if file.suffix == ".cu" and (statement.name == "ClCompile" or file not in included):
                # A file that is only listed may be an example, or be compiled at run time.
                is_needed = statement.name == "ClCompile" or not build.named("CudaCompile")
                applies = item.applies if is_needed else min(item.applies, Applies.UNKNOWN)
                yield Blocker("not-a-cuda-item", item.place, applies, file.name)
    yield from _runtimes(build)


def _runtimes(build: Build) -> Iterator[Blocker]:
    for_cxx = {each.configuration: each for each in build.named("ClCompile/RuntimeLibrary")}
    is_debug = {
        each.configuration: each.words == ["true"]
        for each in build.named("PropertyGroup/UseDebugLibraries")
    }
    for cuda in build.named("CudaCompile/Runtime"):
        theirs = "MDd" if is_debug.get(cuda.configuration) else "MD"
        if stated := for_cxx.get(cuda.configuration):
            theirs = _RUNTIMES.get("".join(stated.words), "")
        ours = "".join(cuda.words)
        if theirs and ours in _RUNTIMES.values() and ours != theirs:
            fields = {"ours": ours, "theirs": theirs}
            yield Blocker("runtime-differs", cuda.place, cuda.applies, cuda.configuration, fields)
