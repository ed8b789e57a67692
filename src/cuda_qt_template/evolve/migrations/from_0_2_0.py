"""From 0.2.0 to 0.3.0."""

import re
from difflib import SequenceMatcher
from functools import partial

import yaml

from ...answers.files import ANSWERS_FILE
from ...render.features import BASE, Owner
from ...render.record import RECORD_FILE, Original, Record, digest_of, is_inside_project
from ...trees.cmake import calls_of, line_span
from ..kernel_list import KERNEL_LIST, find_kernel, listed_kernels
from ..merging import with_markers
from ..sides import END, Carried, Sides
from ..snapshot import Snapshot
from .from_0_1_0.bindings import join_old_bindings_to_the_module
from .labels import features_by_file
from .migration import Migration, unusable_record

_ENTRY = re.compile(r"(?m)^=== ([0-9a-f]{16}) (.+)\n((?:\|.*\n)*)")
_OWN_KERNELS = "\n# Your own kernels. `cuda-qt add kernel` adds its line at the end.\n"
_SETTINGS = "cmake/settings.cmake"
_PRESETS = "CMakePresets.json"
_APP = "app/CMakeLists.txt"
_QMAKE_APP = "qmake/app.pro"
_PLAIN_WINDOW = ["main_window.cpp", "main_window.hpp", "main_window.ui", "workload.cpp"]
# A file, a pattern in it, and the text that replaces it.
_CHANGED_COMMENTS = [
    (
        _SETTINGS,
        r"# Code that does so cannot build without it.*",
        "# To turn it on, write set(CMAKE_CUDA_SEPARABLE_COMPILATION ON). "
        "Then -D cannot turn it off.",
    ),
    (KERNEL_LIST, "# One line a kernel", "# One line per kernel"),
    (
        "CMakeLists.txt",
        r"(?m)^(?=    DESCRIPTION )",
        "    # Packages and menus show the description.\n",
    ),
]
# The files that joined a sample to the program, and the feature that does so now.
_SAMPLE_GLUE = {
    "app/vecadd_workload.hpp": "vecadd/app",
    "app/blur_workload.hpp": "image/console",
    "app/blur_main.hpp": "image/qt",
    "app/blur_window.cmake": "image/qt",
}


def _read_record(snapshot: Snapshot) -> Record:
    try:
        entries = _entries(snapshot.read(RECORD_FILE) or "")
    except ValueError as problem:
        raise unusable_record(snapshot, problem) from None
    stored = yaml.safe_load(entries.pop(ANSWERS_FILE)[1] or "")
    features = features_by_file(stored["default_context"]) | _SAMPLE_GLUE
    files = {}
    for name, (digest, text) in entries.items():
        if text is None:
            owner = Owner.USER
        elif name.startswith("cmake/cuda-qt/") or name == "cuda.pri":
            owner = Owner.TEMPLATE
        else:
            owner = Owner.BOTH
        files[name] = Original(features.get(name, BASE), owner, digest, text)
    return Record(stored["template_version"], stored["default_context"], files)


def _entries(packed: str) -> dict[str, tuple[str, str | None]]:
    """Each file's digest and, unless it is the user's, its text with a | before each line."""
    found = list(_ENTRY.finditer(packed))
    if packed.partition("\n")[2] != "".join(entry[0] for entry in found) + "=== end\n":
        raise ValueError("it is cut short, or holds other lines")
    entries = {}
    for digest, name, body in (entry.groups() for entry in found):
        text = re.sub(r"(?m)^\|", "", body)[:-1] if body else None
        if not is_inside_project(name):
            raise ValueError(f"{name} is not a file of the project")
        if text is not None and digest_of(text) != digest:
            raise ValueError(f"its copy of {name} was changed")
        entries[name] = (digest, text)
    if ANSWERS_FILE not in entries:
        raise ValueError("it holds no answers")
    return entries


def _change_files(sides: Sides) -> None:
    _separate_the_owners_kernels(sides)
    for name in sorted(sides.base.keys() & sides.new.keys() - {KERNEL_LIST}):
        _carry_appended_lines(sides, name)
    _carry_pixi_lines(sides)
    if _PRESETS in sides.mine:
        sides.rewrite(_PRESETS, _shorten_presets)
    _change_comments_beside_the_owners_lines(sides)
    _join_workload(sides, "vecadd")
    _join_workload(sides, "blur")
    _move_the_image_samples_main(sides)
    _name_resources(sides)
    join_old_bindings_to_the_module(sides)


def _separate_the_owners_kernels(sides: Sides) -> None:
    """The sample's line gets a place of its own, so that a change to it is no conflict."""
    if KERNEL_LIST not in sides.mine:
        return
    base, rest = sides.base_text(KERNEL_LIST), sides.mine[KERNEL_LIST]
    heading = base.partition("\n")[0] + "\n"
    start = heading if rest.startswith(heading) else ""
    rest = rest.removeprefix(start)
    for sample in listed_kernels(base):
        if (call := find_kernel(rest, sample)) and not call.blocks:
            first, last = line_span(rest, call)
            start, rest = start + rest[first:last], rest[:first] + rest[last:]
    sides.mine[KERNEL_LIST] = start + _OWN_KERNELS + rest
    sides.set_base(KERNEL_LIST, base + _OWN_KERNELS)


def _carry_appended_lines(sides: Sides, name: str) -> None:
    """Where a shared file has a new end, what the owner added at the old one goes below it."""
    if sides.base[name].owner is not Owner.BOTH or not sides.is_edited(name):
        return
    base, mine = sides.base_text(name).splitlines(True), sides.mine[name].splitlines(True)
    if base[-1:] == sides.new_text(name).splitlines(True)[-1:]:
        return
    kind, _, _, start, _ = SequenceMatcher(None, base, mine, autojunk=False).get_opcodes()[-1]
    if kind == "insert":
        sides.mine[name] = "".join(mine[:start])
        sides.carried[name].append(Carried(END, "".join(mine[start:])))


def _carry_pixi_lines(sides: Sides) -> None:
    """The owner's lines go to the end of their table, whose last line no answer changes now."""
    name = "pixi.toml"
    places = {
        "[dependencies]\n": "[target.linux-64.dependencies]",
        "[target.linux-64.dependencies]\n": "# Keeps a toolkit",
        "[tasks]\n": END,
    }
    if name not in sides.new or name not in sides.base or not sides.is_edited(name):
        return
    base, mine = sides.base_text(name).splitlines(True), sides.mine[name].splitlines(True)
    staying = []
    for kind, position, _, start, end in SequenceMatcher(None, base, mine, False).get_opcodes():
        table = next((line for line in reversed(base[:position]) if line.startswith("[")), "")
        if kind == "insert" and table in places:
            sides.carried[name].append(Carried(places[table], "".join(mine[start:end])))
        else:
            staying += mine[start:end]
    sides.mine[name] = "".join(staying)


def _shorten_presets(text: str) -> str:
    """Presets now take fewer lines. With the owner's in the same layout, the two can merge."""

    def shorten(preset: re.Match[str]) -> str:
        body = re.sub(r'(?<=["e]),\n {6}(?="\w+": (?:"|true|\[$))', ", ", preset[1], flags=re.M)
        return "    { " + re.sub(r"\n {6}([]}])$", r" \1", body.lstrip()) + " }"

    return re.sub(r"(?m)^ {4}\{\n((?: {6}.*\n)*? {6}.*)\n {4}\}", shorten, text)


def _change_comments_beside_the_owners_lines(sides: Sides) -> None:
    """Owners edit the line next to each, so a merge would take these changes for conflicts."""
    for name, old, new in _CHANGED_COMMENTS:
        if name in sides.mine:
            sides.rewrite(name, partial(re.compile(old).sub, new, count=1))


def _join_workload(sides: Sides, kernel: str) -> None:
    """workload.cpp used the sample's header if that was there. If edited, the two become one."""
    source, header = "app/workload.cpp", f"app/{kernel}_workload.hpp"
    choice = re.compile(
        rf'(?ms)^#if __has_include\("{kernel}_workload.hpp"\)\n#include \S+\n#else\n(.*?)^#endif\n'
    )
    found = choice.search(sides.mine.get(source, ""))
    if not found or not (sides.is_edited(source) or sides.is_edited(header)):
        return
    body = sides.mine.pop(header, found[1]).replace("#pragma once\n\n", "")
    sides.mine[source] = found.string[: found.start()] + body + found.string[found.end() :]


def _move_the_image_samples_main(sides: Sides) -> None:
    """main() was in blur_main.hpp, and the plain window was built beside the sample's."""
    header, main, module = "app/blur_main.hpp", "app/main.cpp", "app/blur_window.cmake"
    if sides.is_edited(module) and module in sides.base:
        task = f"move your change to {_APP} or tests/CMakeLists.txt, and delete this file"
        sides.mine[module] = with_markers(sides.mine[module], task)
    if header not in sides.base or main not in sides.new:
        return
    stays_old = sides.new[main].feature == "image/qt" and "image/qt" in sides.features_taken_over()
    if sides.is_edited(header) or (stays_old and header in sides.mine):
        text = sides.mine.pop(header).partition("#pragma once\n")
        own_main = sides.mine[main] if sides.is_edited(main) else ""
        sides.mine[main] = (text[2] or text[0]).lstrip("\n")
        if own_main:
            sides.mine[main] += with_markers(own_main, "this main() was never built: delete it")
        sides.leave_as_it_is(main)
    elif header not in sides.mine and sides.new[main].feature == "image/qt":
        sides.leave_as_it_is(main)  # which then shows the plain window
    if "app/main_window.cpp" not in sides.new and (stays_old or _uses_plain_window(sides)):
        _keep_plain_window(sides)


def _uses_plain_window(sides: Sides) -> bool:
    users = [name for name in sides.mine if name.startswith("app/") and sides.is_edited(name)]
    return any('#include "main_window.hpp"' in sides.mine[name] for name in users)


def _keep_plain_window(sides: Sides) -> None:
    for name in [*_PLAIN_WINDOW, "workload.hpp"]:
        sides.base.pop(f"app/{name}", None)  # they are the owner's now
    sides.base.pop("app/blur_workload.hpp", None)
    window = f"{sides.id}_window"
    _carry(
        sides,
        _APP,
        "cuda_qt_find_qt(Concurrent)\n"
        f"target_sources({window} PRIVATE {' '.join(_PLAIN_WINDOW)})\n"
        f"target_link_libraries({window} PRIVATE Qt${{QT_MAJOR}}::Concurrent)\n",
    )
    _carry(
        sides,
        _QMAKE_APP,
        "SOURCES += ../app/main_window.cpp ../app/workload.cpp\n"
        "HEADERS += ../app/main_window.hpp\n"
        "FORMS += ../app/main_window.ui\n",
    )


def _name_resources(sides: Sides) -> None:
    """Patterns found each .qrc file of app/, and under qmake each blur_* file there."""
    own = [name for name in sorted(sides.mine) if name not in sides.base and name not in sides.new]
    has_window = _APP in sides.new and calls_of(sides.new_text(_APP), "cuda_qt_window")
    for name in own:
        file = name.removeprefix("app/")
        if has_window and re.fullmatch(r"app/[^/]+\.qrc", name):
            if file not in sides.mine.get(_APP, ""):
                _carry(sides, _APP, f'target_sources({sides.id}_window PRIVATE "{file}")\n')
            if file not in sides.mine.get(_QMAKE_APP, ""):
                _carry(sides, _QMAKE_APP, f'RESOURCES += "../{name}"\n')
        elif "app/blur_main.hpp" in sides.base and re.fullmatch(r"app/blur_\w+\.[ch]pp", name):
            variable = "SOURCES" if name.endswith(".cpp") else "HEADERS"
            _carry(sides, _QMAKE_APP, f"{variable} *= ../{name}\n")


def _carry(sides: Sides, name: str, lines: str) -> None:
    """Above the last of the template's lines, since the owner's own are usually below those."""
    places = {_APP: "# It is installed and packaged.", _QMAKE_APP: "LIBS += -L$$LIB_DIR"}
    if name in sides.new:
        sides.carried[name].append(Carried(places[name], lines))


MIGRATION = Migration(
    release="0.2.0",
    read_record=_read_record,
    change_files=_change_files,
    renamed_files={
        f"cmake/cuda-qt/{old}": f"cmake/cuda-qt/{new}"
        for old, new in {
            "bundle.cmake": "bundle/rules.cmake",
            "bundle/qt.cmake": "bundle/qt-plugins.cmake",
            "config.cmake.in": "install/library-config.cmake.in",
            "cpack.cmake": "package/when-cpack-runs.cmake",
            "desktop.cmake": "install/menu-entries.cmake",
            "icon.svg": "install/icon.svg",
            "installer.cmake": "package/windows-installer.cmake",
            "library-statuses.inc": "library-statuses.hpp",
            "own-cudart.cmake": "before-finding-toolkit.cmake",
            "program.desktop.in": "install/program.desktop.in",
        }.items()
    },
    renamed_calls={
        "<id>_default": "cuda_qt_default",
        "<id>_depend_on": "cuda_qt_depend_on",
        "<id>_set_compile_options": "cuda_qt_target",
        "<id>_stop": "cuda_qt_stop",
        "<id>_use_cuda_library": "cuda_qt_toolkit_library",
    },
)
