"""Blockers in the words that any build hands to its tools: paths, libraries and flags."""

import os
import re
import shutil
from collections.abc import Iterator

from ...facts.removals import removals
from ...trees.build import Build, Tools
from ...trees.conditions import Applies
from ...trees.values import UNKNOWN, Item
from .kinds import Blocker, kinds, removed

_PATH = re.compile(r"(?:-[IL]|-[\w-]+=)?((?:[A-Za-z]:)?[\\/].*)")
_TOOLKIT_FOLDER = re.compile(
    r"(?i).*?[\\/](cuda[-_]?v?[0-9.]*|cuda[\\/]+v?[0-9.]+)(?=[\\/]+(bin|lib|include|samples)|[\\/]*$)"
)
_NVCC = re.compile(r".*[\\/]nvcc(\.exe)?")
_VERSIONED_COMPILER = re.compile(r"(?:-[\w-]+=)?((?:/\S*/)?(?:gcc|g\+\+|clang\+\+)-[0-9.]+)")
_LIBRARY = re.compile(r"(?:-l|CUDA::|.*[\\/](?:lib)?)?(\w+?)(?:_static|64_1)?(?:\.lib|\.so|\.a)?")


def argument_blockers(build: Build, tools: Tools) -> Iterator[Blocker]:
    patterns = {name: re.compile(kind.argument) for name, kind in kinds().items() if kind.argument}
    libraries = {
        library: removal
        for removal in removals()
        for library in removal.libraries
        if removal.release <= tools.cuda
    }
    for item in dict.fromkeys(build.arguments):
        for kind, pattern in patterns.items():
            if pattern.search(item.text):
                yield Blocker(kind, item.place, item.applies, item.text)
        if (library := _LIBRARY.fullmatch(item.text)) and library[1] in libraries:
            name = library[1]
            yield removed(
                "library-removed", libraries[name], name, item.place_of(name), item.applies
            )
        if (compiler := _VERSIONED_COMPILER.fullmatch(item.text)) and not shutil.which(compiler[1]):
            yield Blocker("compiler-missing", item.place, item.applies, compiler[1])
    for item in dict.fromkeys(build.arguments + build.include_folders):
        yield from _missing_toolkit(item, tools)


def _missing_toolkit(item: Item, tools: Tools) -> Iterator[Blocker]:
    """A missing nvcc stops the build. A missing include or library folder may do no harm."""
    path = _PATH.fullmatch(item.text)
    if not path or UNKNOWN in path[1] or (":" in path[1] and not tools.on_windows):
        return
    folder, is_nvcc = _TOOLKIT_FOLDER.match(path[1]), _NVCC.fullmatch(path[1])
    if folder and not os.path.isdir(folder[0]):
        missing = folder[0]
    elif is_nvcc and not shutil.which(path[1]):
        missing = path[1]
    else:
        return
    applies = item.applies if is_nvcc else min(item.applies, Applies.UNKNOWN)
    root = tools.cuda_root or "the folder that has bin/nvcc"
    kind = "toolkit-variable-empty" if re.match(r"[\\/]bin[\\/]nvcc", missing) else "toolkit-path"
    yield Blocker(kind, item.place_of(missing), applies, missing, {"root": root})
