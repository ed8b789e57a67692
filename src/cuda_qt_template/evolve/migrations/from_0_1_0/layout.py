"""In 0.1.0, the owner's lines stood among the template's. Now each have files of their own."""

import re

from ....trees.cmake import calls_of, read_calls
from ...kernel_list import KERNEL_LIST
from ...merging import with_markers
from ...sides import Carried, Sides
from .bindings import keep_edited_bindings
from .statements import separate_own_statements

_ROOT = "CMakeLists.txt"
_DEPENDENCIES = "include(cmake/dependencies.cmake)"
_PROGRAMS = "if(PROJECT_IS_TOP_LEVEL"
_PACKAGE = "include(cmake/cuda-qt/package.cmake)"
# The start of a statement in the old root file, and the new line that takes what stood above it.
_ROOT_PLACES = {
    "project": "project(",
    "include cmake/settings.cmake": "include(cmake/cuda-qt/begin.cmake)",
    "include cmake/toolchain-check.cmake": "include(cmake/cuda-qt/toolchain-check.cmake)",
    "enable_language CUDA": "cuda_qt_enable_cuda()",
    "include cmake/dependencies.cmake": _DEPENDENCIES,
    "if PROJECT_IS_TOP_LEVEL": _PROGRAMS,
}
# Modules that are no longer read, and where in the root file the owner's additions to them go.
_RETIRED = {
    "cmake/toolchain-check.cmake": "cuda_qt_enable_cuda()",
    "cmake/warnings.cmake": _DEPENDENCIES,
    "cmake/library.cmake": _DEPENDENCIES,
    "cmake/testing.cmake": _PROGRAMS,
    "cmake/googletest.cmake": _PROGRAMS,
    "cmake/install.cmake": _PACKAGE,
    "cmake/package.cmake": _PACKAGE,
}
_RETIRED_INCLUDES = re.compile(
    r"(?m)^(elseif\(\w+_INSTALL\)\n(?=.*\nendif))?"
    r"[ \t]+include\(cmake/(testing|install|package)\.cmake\)\n"
)
# Files with a new layout, and whether an edited statement of the template's works in it as it is.
_NEW_LAYOUTS = {
    "app/CMakeLists.txt": False,
    "bench/CMakeLists.txt": False,
    "tests/CMakeLists.txt": False,
    "cmake/cuda-libraries.cmake": True,
    "cmake/dependencies.cmake": True,
    "cmake/settings.cmake": True,
}
_KERNEL_LIST_HEADING = (
    "# One line a kernel: cmake/cuda-qt/kernels.cmake says which files it finds.\n"
)
_QT_MODULES = re.compile(r"(?<=COMPONENTS Widgets Concurrent)[\w ]+(?=\))")
_QMAKE_SOURCES = re.compile(r"(?m)^((?:CUDA_)?SOURCES) *\+= *((?:.*\\\n)*.*)\n")


def change_layout(sides: Sides) -> None:
    _start_kernel_list(sides)
    _carry_qt_modules(sides)
    for name, edits_are_own in _NEW_LAYOUTS.items():
        if name in sides.base and name in sides.new and sides.is_edited(name):
            texts = sides.base_text(name), sides.mine[name], sides.new_text(name)
            sides.mine[name], own = separate_own_statements(*texts, sides.id, None, edits_are_own)
            sides.carried[name] += own
    if _ROOT in sides.mine:
        _carry_root(sides)
        _carry_retired_modules(sides)
    _mark_changed_dependency_macro(sides)
    _carry_qmake_sources(sides)
    keep_edited_bindings(sides)


def _start_kernel_list(sides: Sides) -> None:
    if KERNEL_LIST in sides.mine:  # the owner's own, which the merge shows as a conflict
        return
    more = " SOURCES vecadd_math.cu" if "kernels/vecadd_math.cu" in sides.base else ""
    sides.set_base(KERNEL_LIST, f"{_KERNEL_LIST_HEADING}cuda_qt_kernel(vecadd TEST BENCH{more})\n")
    mine = sides.base_text(KERNEL_LIST)
    if "kernels/vecadd.cu" not in sides.mine:
        mine = _KERNEL_LIST_HEADING
    if "tests/vecadd_test.c" not in sides.mine:
        mine = mine.replace(" TEST", "")
    if "bench/vecadd_bench.cpp" not in sides.mine:
        mine = mine.replace(" BENCH", "")
    sides.mine[KERNEL_LIST] = mine


def _carry_root(sides: Sides) -> None:
    base = _RETIRED_INCLUDES.sub("", sides.base_text(_ROOT))
    mine = _RETIRED_INCLUDES.sub("", sides.mine[_ROOT])
    places = _ROOT_PLACES | {f"add_library {sides.id}": "cuda_qt_library("}
    sides.set_base(_ROOT, base)
    sides.mine[_ROOT], own = separate_own_statements(
        base, mine, sides.new_text(_ROOT), sides.id, places
    )
    # The pair of lines that each kernel needed becomes its one line in the list.
    source = rf"{sides.id} PRIVATE kernels/(\w+)\.cu"
    header = rf"{sides.id} PUBLIC FILE_SET HEADERS FILES include/{sides.id}/(\w+)\.h"
    kernels = [kernel for each in own if (kernel := _kernel_in(each.text, source))]
    sides.mine[KERNEL_LIST] += "".join(f"cuda_qt_kernel({kernel})\n" for kernel in kernels)
    for each in own:
        if (_kernel_in(each.text, source) or _kernel_in(each.text, header)) not in kernels:
            sides.carried[_ROOT].append(each)


def _kernel_in(statement: str, arguments: str) -> str | None:
    """Only where the statement is that one call, with no comment that would be lost."""
    calls = calls_of(statement, "target_sources")
    if len(list(read_calls(statement))) != 1 or not calls or "#" in statement:
        return None
    found = re.fullmatch(arguments, " ".join(calls[0].arguments))
    return found[1] if found else None


def _carry_retired_modules(sides: Sides) -> None:
    """A change to one of the template's own lines stays in its file, and becomes a conflict."""
    for name, place in _RETIRED.items():
        if name in sides.base and sides.is_edited(name):
            original = sides.base_text(name)
            rest, added = separate_own_statements(original, sides.mine[name], original, sides.id)
            if rest == original:
                sides.carried[_ROOT] += [Carried(place, each.text) for each in added]
                sides.mine[name] = original
                sides.notes.append(f"What you added to {name} is now in {_ROOT}.")


def _mark_changed_dependency_macro(sides: Sides) -> None:
    """That is all that can be left of an edit. The file is the owner's, so no merge will follow."""
    name = "cmake/dependencies.cmake"
    if sides.is_edited(name):
        task = "cmake/cuda-qt/ does this now. Move your change, and delete the rest"
        own = "".join(each.text for each in sides.carried.pop(name, []))
        sides.mine[name] = with_markers(sides.mine[name], task) + sides.new_text(name) + own


def _carry_qt_modules(sides: Sides) -> None:
    name = "app/CMakeLists.txt"
    if name in sides.new and (more := _QT_MODULES.search(sides.mine.get(name, ""))):
        sides.mine[name] = _QT_MODULES.sub("", sides.mine[name])
        call = f"cuda_qt_find_qt({more[0].strip()})\n"
        sides.carried[name].append(Carried("# The window is a library", call))


def _carry_qmake_sources(sides: Sides) -> None:
    """The usual files are found without being listed now, so only the others still are."""
    name = "qmake/library.pro"
    if name not in sides.base or name not in sides.new or not sides.is_edited(name):
        return
    for variable, files in _QMAKE_SOURCES.findall(sides.mine[name]):
        for file in re.findall(r'"[^"]*"|[^\s\\]+', re.sub("#.*", "", files)):
            if not re.fullmatch(r"\.\./(kernels/[^/]+\.cu|src/[^/]+\.cpp)", file):
                line = f"{variable} += {file}\n"
                sides.carried[name].append(Carried("equals(LIBRARY_TYPE", line))
    sides.set_base(name, _QMAKE_SOURCES.sub("", sides.base_text(name)))
    sides.mine[name] = _QMAKE_SOURCES.sub("", sides.mine[name])
