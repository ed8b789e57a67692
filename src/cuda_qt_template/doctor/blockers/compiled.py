"""The sources that a build compiles, with the headers that they include."""

import os
import re
from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from pathlib import Path
from typing import NamedTuple

from ...trees.build import Build, Tools
from ...trees.conditions import Applies
from ...trees.layout import Layout
from ...trees.source import Macro, Preprocessed, Source
from ...trees.values import Item, Value, only_if

_DEFINITION = re.compile(r"-D(\w+)(?:=([0-9]{1,9})$)?")
_OTHER_PLATFORMS = ("__APPLE__", "__HIPCC__", "__HIP_PLATFORM_AMD__", "__CUDACC_RTC__")


class Compiled(NamedTuple):
    code: Preprocessed
    applies: Applies
    by_nvcc: bool
    foreign_includes: Value  # those that are not in the tree or in the build's include folders


def macros_for(build: Build, tools: Tools, architecture: int, by_nvcc: bool) -> dict[str, Macro]:
    macros = {}
    for item in sorted(build.arguments, key=lambda item: item.applies):
        if definition := _DEFINITION.match(item.text):
            macros[definition[1]] = Macro(item.applies, int(definition[2] or 1))
    version = tools.cuda.major * 1000 + tools.cuda.minor * 10
    nvcc = Applies.when(by_nvcc)
    macros |= dict.fromkeys(_OTHER_PLATFORMS, Macro(Applies.NEVER))
    macros |= dict.fromkeys(("CUDA_VERSION", "CUDART_VERSION"), Macro(Applies.ALWAYS, version))
    macros |= dict.fromkeys(("__CUDACC__", "__NVCC__"), Macro(nvcc, 1))
    on_windows = tools.on_windows or build.tool == "MSBuild"
    macros |= dict.fromkeys(("_WIN32", "_WIN64", "_MSC_VER"), Macro(Applies.when(on_windows)))
    macros |= dict.fromkeys(("__linux__", "__GNUC__"), Macro(Applies.when(not on_windows)))
    return macros | {
        "__cplusplus": Macro(Applies.BY_DEFAULT),
        "__CUDACC_VER_MAJOR__": Macro(nvcc, tools.cuda.major),
        "__CUDACC_VER_MINOR__": Macro(nvcc, tools.cuda.minor),
        "__CUDA_ARCH__": Macro(nvcc, architecture * 10),
    }


class CompiledFiles:
    """Gives each file once for nvcc and once for the host compiler, at its most certain."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.seen: dict[tuple[str, bool], Applies] = {}

    def of(self, build: Build, macros: Callable[[bool], dict[str, Macro]]) -> Iterator[Compiled]:
        folders = {item.text: item.applies for item in sorted(build.include_folders, key=_applies)}
        folders = {folder: applies for folder, applies in folders.items() if os.path.isdir(folder)}
        given = {by_nvcc: macros(by_nvcc) for by_nvcc in (False, True)}
        in_folders: dict[str, list[tuple[str, Applies]]] = {}
        waiting: list[tuple[int, str, bool]] = []
        for item in build.sources:
            heappush(waiting, (-item.applies, item.text, item.text.endswith(".cu")))
        while waiting:
            rank, file, by_nvcc = heappop(waiting)
            applies = Applies(-rank)
            if self.seen.get((file, by_nvcc), Applies.NEVER) >= applies:
                continue
            self.seen[file, by_nvcc] = applies
            code = Preprocessed(Source(Path(file)), given[by_nvcc])
            foreign = []
            for include in only_if(applies, code.includes):
                name = include.text.lstrip('"').replace("\\", "/")
                beside = os.path.normpath(os.path.join(os.path.dirname(file), name))
                if include.text.startswith('"') and os.path.isfile(beside):
                    found = [(beside, Applies.ALWAYS)]
                else:
                    if name not in in_folders:
                        in_folders[name] = self._search(name, folders)
                    found = in_folders[name]
                if not found:
                    foreign.append(include._replace(text=name))
                for header, is_it in found:
                    heappush(waiting, (-min(include.applies, is_it), header, by_nvcc))
            yield Compiled(code, applies, by_nvcc, foreign)

    def _search(self, name: str, folders: dict[str, Applies]) -> list[tuple[str, Applies]]:
        for folder, applies in folders.items():
            if os.path.isfile(file := os.path.normpath(os.path.join(folder, name))):
                # Another package's header is not the tree's to edit.
                is_ours = Path(file).is_relative_to(self._layout.folder)
                return [(file, applies if is_ours else Applies.NEVER)]
        # It may be in a folder that reading has not shown.
        same_name = self._layout.sources_by_name.get(os.path.basename(name), [])
        matching = [file for file in same_name if file.as_posix().endswith(f"/{name}")]
        return [(str(file), Applies.UNKNOWN) for file in matching[:10]]


def _applies(item: Item) -> Applies:
    return item.applies
