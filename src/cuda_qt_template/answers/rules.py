"""Combinations that cannot work (errors), and ones that can surprise (warnings)."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..facts.gpus import cards
from ..facts.toolkits import Toolkit, span, toolkit_for, toolkits
from .findings import Finding, error, warning
from .naming import collision, taken_in_python
from .project import Project


class Rule(NamedTuple):
    reads: frozenset[str]  # lets the matrix judge a row before all of it is chosen
    findings: Callable[[Project], Iterator[Finding]]


def _toolkit_fits(project: Project) -> Iterator[Finding]:
    # Each thing asked for: the answer it comes from, and the toolkits that have it.
    needs = {
        f"sm_{target.name}": ("architectures", [t for t in toolkits() if target.name in t.targets])
        for target in project.architectures.targets
    }
    standard = project.cxx_standard
    needs[f"C++{standard}"] = ("cxx_standard", [t for t in toolkits() if standard in t.standards])

    if project.cuda_version:
        toolkit = toolkit_for(project.cuda_version)
        assert toolkit
        judged_as = min(toolkit.version, toolkits()[-1].version)
        fitting = [candidate for candidate in toolkits() if project.builds_on(candidate)]
        for need, (answer, having) in needs.items():
            if all(candidate.version != judged_as for candidate in having):
                reason = f"CUDA {toolkit.version} lacks {need}, which needs CUDA {span(having)}"
                cure = _offered_by(toolkit, answer)
                if fitting:
                    closest = fitting[0] if fitting[0].version > judged_as else fitting[-1]
                    cure = f"use cuda_version={closest.version} or auto; or {cure}"
                yield error(f"{answer}, cuda_version", reason, cure)
    elif not project.toolkits:
        first_end = min(having[-1].version for _, having in needs.values())
        last_start = max(having[0].version for _, having in needs.values())
        old = [need for need, (_, having) in needs.items() if having[-1].version < last_start]
        new = [need for need, (_, having) in needs.items() if having[0].version > first_end]
        sides = [", ".join(f"{n} (CUDA {span(needs[n][1])})" for n in side) for side in (old, new)]
        cures = [f"use cxx_standard={toolkits()[0].standards[-1]}" for n in new if n[0] == "C"]
        cures += [f"drop {need}" for need in new if need[0] != "C"]
        yield error(
            ", ".join(dict.fromkeys([*(needs[need][0] for need in old + new), "cuda_version"])),
            f"no toolkit has both {sides[0]} and {sides[1]}",
            f"drop {', '.join(old)}; or {' and '.join(cures)}",
        )


def _offered_by(toolkit: Toolkit, answer: str) -> str:
    if answer == "cxx_standard":
        return f"use cxx_standard={toolkit.standards[-1]}"
    numbers = sorted(int(name) for name in toolkit.targets if name.isdigit())
    return f"choose architectures from {' '.join(map(str, numbers))}"


def _family_clash(project: Project) -> Iterator[Finding]:
    names = {target.name for target in project.architectures.targets}
    for name in sorted(names):
        if f"{name}f" in names:
            reason = f"nvcc refuses {name} together with {name}f, as both give sm_{name}"
            yield error("architectures", reason, f"keep either {name} or {name}f")


def _qt_crt(project: Project) -> Iterator[Finding]:
    if project.qt and project.crt_mode == "static":
        yield error(
            "front_end, crt_mode",
            "Qt's binaries use /MD, so front_end=qt cannot link with crt_mode=static (/MT)",
            "use crt_mode=dynamic. If you built a static Qt yourself, then configure with "
            '"-DCMAKE_MSVC_RUNTIME_LIBRARY=MultiThreaded$<$<CONFIG:Debug>:Debug>"',
        )


def _python_name(project: Project) -> Iterator[Finding]:
    if project.python_bindings and taken_in_python(project.id):
        reason = f"`import {project.id}` cannot reach the package: Python already has that name"
        yield error("project_slug, python_bindings", reason, f"use project_slug={project.id}_gpu")


def _namespace(project: Project) -> Iterator[Finding]:
    if owner := collision(project.id, project.answers):
        reason = f"the project's namespace, {project.id}, collides with {owner}"
        yield error("project_slug", reason, f"use project_slug={project.id}_project")


_CHOOSE_HEADERS = frozenset({"front_end", "gtest", "cuda_libraries", "sample"})

# A project that exists cannot change its slug, so only a new one is held to this.
SLUG_RULE = Rule(_CHOOSE_HEADERS | {"project_name", "project_slug"}, _namespace)
ERROR_RULES = (
    Rule(frozenset({"architectures", "cuda_version", "cxx_standard"}), _toolkit_fits),
    Rule(frozenset({"architectures"}), _family_clash),
    Rule(frozenset({"front_end", "crt_mode"}), _qt_crt),
    Rule(frozenset({"project_name", "project_slug", "python_bindings"}), _python_name),
    SLUG_RULE,
)


def warnings_for(project: Project) -> Iterator[Finding]:
    yield from _architecture_warnings(project)
    newest = toolkits()[-1].version
    if project.cuda_version and project.cuda_version > newest:
        reason = f"CUDA {project.cuda_version} is newer than our tables, so is judged as {newest}"
        yield warning("cuda_version", reason, f"check its release notes, or use {newest}")
    if project.toolkits:
        yield from _unpinned_files(project)


def _architecture_warnings(project: Project) -> Iterator[Finding]:
    targets = project.architectures.targets
    if project.architectures.keyword == "native":
        yield warning(
            "architectures",
            "native needs a GPU at build time, and the result runs only on that kind of GPU",
            "list them, such as 75;80;86;89;90, and use the `native` preset for quick builds",
        )
    if targets and not any(target.virtual and not target.suffix for target in targets):
        newest = targets[-1]
        number = 90 if newest.suffix == "f" else newest.number  # NN beside NNf is an error
        reason = "there is no portable PTX, so later generations of GPU cannot run the build"
        yield warning("architectures", reason, f"add {number}-virtual")
    stranded = {card.capability: card.last_cuda for card in cards() if card.last_cuda}
    for number in sorted(stranded.keys() & {target.number for target in targets}):
        reason = f"only Jetsons that stop at CUDA {stranded[number]} have {number}"
        yield warning("architectures", f"{reason}, so none can run the build", f"drop {number}")
    for toolkit in project.toolkits:
        if old := [target.name for target in targets if target.name in toolkit.deprecated]:
            yield warning(
                "architectures, cuda_version",
                f"CUDA {toolkit.version} deprecates {', '.join(old)}, "
                f"and the project builds only on CUDA {project.toolkit_span}",
                "use 75 and later, unless you need those GPUs",
            )
            break


def _unpinned_files(project: Project) -> Iterator[Finding]:
    container_files = "the dev container" + ("" if project.ci == "none" else " and the CI file")
    for source, place, files, wanted in (
        ("conda", "conda-forge package", "pixi.toml", True),
        ("image", "container image", container_files, True),
        ("installer", "installer for CI", "the Windows job", project.github),
    ):
        if wanted and not project.pinned(source):
            newest = [toolkit for toolkit in toolkits() if getattr(toolkit, source)][-1]
            yield warning(
                "cuda_version, architectures",
                f"left out {files}: we know no {place} of CUDA {project.toolkit_span}",
                f"choose answers that build on a release that has one, such as {newest.version}",
            )
