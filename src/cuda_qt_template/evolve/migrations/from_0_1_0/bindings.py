"""0.1.0 bound every kernel in python/bindings.cpp and __init__.py, which owners have edited."""

import re

from ....trees.cmake import calls_of
from ...merging import with_markers
from ...sides import Sides
from .statements import separate_own_statements

_CMAKE = "python/CMakeLists.txt"
_MODULE = "python/bindings.cpp"
_OLD_CMAKE = """\
# `pip install .` comes here, in place of the program and the tests.

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_core NB_SUPPRESS_WARNINGS NB_DOMAIN <id> bindings.cpp)
<id>_set_compile_options(_core)
target_link_libraries(_core PRIVATE <id>)
set_target_properties(_core PROPERTIES INSTALL_RPATH "$ORIGIN")
set_target_properties(_core <id> PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS _core DESTINATION <id> COMPONENT python)

if(BUILD_SHARED_LIBS)
    # A wheel cannot hold the symbolic links of a versioned library.
    set_property(TARGET <id> PROPERTY VERSION)
    set_property(TARGET <id> PROPERTY SOVERSION)
    install(FILES $<TARGET_FILE:<id>> DESTINATION <id> COMPONENT python)
endif()
"""


def keep_edited_bindings(sides: Sides) -> None:
    """The old files call each other in ways that the new ones do not, so they stay together."""
    package = f"python/{sides.id}"
    files = [_MODULE, "tests/python/test_vecadd.py"]
    files += [f"{package}/{name}" for name in ("__init__.py", "_arrays.py", "_core.pyi")]
    if _MODULE not in sides.base or _MODULE not in sides.new:
        return
    if not any(map(sides.is_edited, files)):
        return
    for name in files:
        if name in sides.new:
            sides.leave_as_it_is(name)
        else:
            del sides.base[name]
    for name, file in sides.new.items():
        if file.feature == "vecadd/python":
            sides.leave_as_it_is(name)  # bindings.cpp has the sample's binding already


def join_old_bindings_to_the_module(sides: Sides) -> None:
    """0.2.0 could still build them alone. From 0.3.0 on, they are part of the usual module."""
    if _CMAKE not in sides.new or _CMAKE not in sides.mine:
        return
    if calls_of(sides.mine[_CMAKE], "nanobind_add_module"):
        old = _OLD_CMAKE.replace("<id>", sides.id)
        texts = old, sides.mine[_CMAKE], sides.new_text(_CMAKE)
        sides.mine[_CMAKE], own = separate_own_statements(*texts, sides.id)
        sides.carried[_CMAKE] += own
        sides.set_base(_CMAKE, old)
    if sides.is_edited(_MODULE) and "add_to(" not in sides.mine[_MODULE]:
        sides.mine[_MODULE] = _with_kernels_added(sides.mine[_MODULE])
        _export_added_kernels(sides)
    _rename_array_helpers(sides)


def _with_kernels_added(module: str) -> str:
    include = '#include "bindings.hpp"\n'
    found = re.search(r"(?ms)^NB_MODULE\(\s*_core\s*,\s*(\w+)\s*\)\s*\{.*?^(?=\})", module)
    if not found:
        task = "end NB_MODULE with bindings::add_to(m);"
        return with_markers("", task) + include + module
    call = f"  bindings::add_to({found[1]});\n"
    return f"{include}\n{module[: found.end()]}{call}{module[found.end() :]}"


def _export_added_kernels(sides: Sides) -> None:
    name = f"python/{sides.id}/__init__.py"
    if sides.is_edited(name) and "._kernels" not in sides.mine[name]:
        sides.mine[name] += "\n\n# Each kernel that has a _<name>.py of its own.\n"
        sides.mine[name] += "from ._kernels import *  # noqa: E402, F403\n"


def _rename_array_helpers(sides: Sides) -> None:
    """The build installs an _arrays.py of its own, so the owner's gets another name."""
    package = f"python/{sides.id}"
    old, new = f"{package}/_arrays.py", f"{package}/_own_arrays.py"
    if old not in sides.mine or old in sides.base:
        return
    sides.mine[new] = sides.mine.pop(old)
    sides.moved[new] = old
    for name in filter(sides.is_edited, list(sides.mine)):
        uses_old_helpers = re.search(r"\b(library_of|current_stream)\b", sides.mine[name])
        if name.endswith(".py") and uses_old_helpers:
            sides.mine[name] = re.sub(r"\b_arrays\b", "_own_arrays", sides.mine[name])
