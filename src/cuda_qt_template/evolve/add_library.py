"""A library-only project inside an application that we did not generate."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..answers.check import Review, accept
from ..answers.files import ANSWERS_FILE
from ..answers.findings import Refusal, error
from ..answers.project import Project

_CXX20 = re.compile(r"(?i)CXX_STANDARD\s+\"?2[0-9]|cxx_std_2[0-9]|\bc\+\+(2[0-9a-c]|latest)\b")
_STATIC_CRT = re.compile(r"\bstatic_runtime\b|\bMultiThreaded(?![^\s)]*DLL)")
_QMAKE_TEMPLATE = re.compile(r"(?m)^\s*TEMPLATE\s*=\s*(\w+)")


class Application(NamedTuple):
    cmake: str | None  # the text of its build files, without comments
    qmake: str | None
    qmake_program: PurePosixPath | None  # the .pro file that most likely builds the program


def read_application(folder: Path) -> Application:
    cmake, qmake = _build_files(folder, "CMakeLists.txt"), _build_files(folder, "*.pro")
    if not cmake and not qmake:
        reason = "it has no CMakeLists.txt and no .pro file"
        cure = "name the application's folder with --project; or start one with `cuda-qt new`"
        raise Refusal(error(str(folder), reason, cure))
    programs = [
        name
        for template in ("app", "lib")
        for name, text in qmake.items()
        if _qmake_template(text) == template
    ]
    return Application(
        cmake="\n".join(cmake.values()) if cmake else None,
        qmake="\n".join(qmake.values()) if qmake else None,
        qmake_program=programs[0] if programs else None,
    )


def _build_files(folder: Path, pattern: str) -> dict[PurePosixPath, str]:
    """The texts without comments. The program itself is often one or two folders further down."""
    if not any(folder.glob(pattern)):
        return {}
    texts = {}
    for depth in range(3):
        for file in sorted(folder.glob("*/" * depth + pattern)):
            name = PurePosixPath(file.relative_to(folder).as_posix())
            is_ours = any((folder / above / ANSWERS_FILE).exists() for above in name.parents[:-1])
            if file.is_file() and not is_ours:
                texts[name] = re.sub("#.*", "", file.read_text("utf-8-sig", "replace"))
    return texts


def _qmake_template(text: str) -> str:
    found = _QMAKE_TEMPLATE.search(text)
    return found[1] if found else "app"


def library_for(application: Application, name: str, asked: Mapping[str, str]) -> Review:
    text = f"{application.cmake}\n{application.qmake}"
    found = {
        "project_name": name,
        "front_end": "none",
        "ci": "none",
        "qmake": application.qmake is not None,
        "cxx_standard": 20 if _CXX20.search(text) else 17,
        "crt_mode": "static" if _STATIC_CRT.search(text) else "dynamic",
    }
    if asked.get("project_slug", name) != name:
        raise Refusal(error("project_slug", f"NAME, {name}, is the slug", "leave this answer out"))
    project, findings = accept({**found, **asked, "project_slug": name})
    project = replace(project, embedded=True)
    check_library_answers(project)
    names = rf"(?i)\b(project|\w*add_(executable|library))\s*\(\s*\"?{project.id}[\s\")]"
    if re.search(names, application.cmake or ""):
        reason = f"the application has a project or target called {project.id}"
        raise Refusal(error("NAME", reason, f"use {project.id}_gpu"))
    return Review(project, findings)


def check_library_answers(project: Project) -> None:
    for answer in ("front_end", "ci"):
        if project.answers[answer] != "none":
            reason = "a library inside an application leaves this to the application"
            raise Refusal(error(answer, reason, "leave this answer out"))


def lines_to_add(application: Application, project: Project) -> dict[str, list[str]]:
    """For each kind of build file."""
    folder, lines = project.project_slug, {}
    if application.cmake is not None:
        lines["CMakeLists.txt, at its end (your_program is the target that calls the kernels)"] = [
            f"add_subdirectory({folder})",
            f"cuda_qt_link(your_program {project.id}::{project.id})",
        ]
    if project.qmake:
        place, way_up = "the program's .pro file", ""
        if program := application.qmake_program:
            place += f" ({program})"
            way_up = "../" * (len(program.parts) - 1)
        lines[f"{place}, at its end"] = [f"include({way_up}{folder}/{folder}.pri)"]
    return lines
