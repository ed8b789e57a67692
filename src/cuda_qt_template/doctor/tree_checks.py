"""Whether this machine can build one tree, and run what it builds."""

import os
import re
from collections.abc import Iterator

from ..host.machine import Installation
from ..host.processes import ask
from ..host.shell import set_variable
from .blocker_checks import read_blockers
from .checks import Check
from .survey import Survey
from .tree import Tree, cmake_architectures


def tree_checks(tree: Tree, survey: Survey) -> Iterator[Check]:
    yield from _path_checks(tree, survey)
    reading = read_blockers(tree, survey)
    yield from reading.checks
    if not tree.generated:
        tree = tree._replace(architectures=reading.architectures)
    if tree.unknown:
        origin = "its settings were rewritten" if tree.generated else "cuda-qt did not generate it"
        detail = f"{origin}, so doctor cannot know {tree.unknown}"
        fix = "build it; if that fails, give the log to `cuda-qt explain`"
        yield Check("unknown", "warning", detail, fix)
    if tree.generated:
        yield from _fit_checks(tree, survey)
    if survey.chosen and (not tree.generated or survey.chosen.fits(tree.project)):
        yield from _library_checks(tree, survey, survey.chosen)
    yield from _architecture_checks(tree, survey)


def _path_checks(tree: Tree, survey: Survey) -> Iterator[Check]:
    """nvcc splits -I at commas, and on Linux hands paths to a shell without escaping them."""
    unsafe = "[,;]" if "windows" in survey.system.kinds else "[,;'\"$`]"
    path = os.path.abspath(tree.folder)
    if found := dict.fromkeys(re.findall(unsafe, path)):
        detail = f"nvcc cannot work with the character {' or '.join(found)} in the path {path}"
        yield Check("path", "error", detail, "rename or move that folder")


def _fit_checks(tree: Tree, survey: Survey) -> Iterator[Check]:
    project, chosen = tree.project, survey.chosen
    needs = f"it needs CUDA {project.toolkit_span}, for architectures {project.architectures}"
    if chosen and chosen.fits(project):
        yield Check("project", "ok", f"CUDA {chosen.version} fits: {needs}")
    else:
        detail = f"the toolkit in use cannot build it: {needs}"
        yield Check("project", "error", detail, survey.how_to_get_a_toolkit())


def _library_checks(tree: Tree, survey: Survey, toolkit: Installation) -> Iterator[Check]:
    assert toolkit.version
    for library in tree.project.libraries:
        nothing = os.devnull
        said = ask(
            toolkit.nvcc, "-E", "-x", "cu", nothing, "-include", library.header, "-o", nothing
        )
        if library.header in said.text:
            details = {"package": library.package, "title": library.title}
            fix = survey.system.how_to_get("library", **details, **toolkit.version._asdict())
            yield Check(
                "library",
                survey.status_of_a_missing_tool,
                f"the toolkit lacks {library.title}",
                fix,
            )


def _architecture_checks(tree: Tree, survey: Survey) -> Iterator[Check]:
    driver, toolkit = survey.driver, survey.toolkit
    architectures = tree.architectures
    if tree.generated and (chosen := os.environ.get("CUDAARCHS")):
        architectures = cmake_architectures(chosen)
    if not architectures:
        return
    if architectures.keyword == "native":
        if not driver.gpus and tree.generated:
            fix = set_variable("CUDAARCHS", "all-major")
            yield Check("architectures", "error", "`native` cannot be built without a GPU", fix)
        elif not driver.gpus:
            detail = "`native` finds no GPU here, so nvcc may build for its default architecture"
            fix = "list the architectures in the tree's build files"
            yield Check("architectures", "warning", detail, fix)
        return
    architectures = architectures.resolved(toolkit or tree.project.toolkits[-1])
    for gpu in dict.fromkeys(driver.gpus):
        code = architectures.code_for(gpu.capability)
        fix = survey.how_to_build_for(gpu)
        if not code:
            detail = f"{architectures.cmake} has no code for {gpu.name} ({gpu.capability})"
            yield Check("architectures", "error", detail, fix)
        elif code == "PTX" and toolkit and driver.cuda and driver.cuda < toolkit.version:
            detail = f"{gpu.name} needs the PTX, which a CUDA {driver.cuda} driver cannot compile"
            yield Check("architectures", "error", detail, fix)
        else:
            yield Check("architectures", "ok", f"{gpu.name} runs the project's {code}")
