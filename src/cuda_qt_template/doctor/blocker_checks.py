"""Reads a tree's builds, and reports what would stop them."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..answers.architectures import Architectures
from ..facts.toolkits import Toolkit, all_releases, toolkit_for, toolkits
from ..host.machine import Installation
from ..trees.build import Build, Tools
from ..trees.builds import read_builds
from ..trees.layout import Layout
from .blockers.architectures import certain_architectures
from .blockers.report import report
from .blockers.search import Search
from .checks import Check
from .survey import Survey
from .tree import Tree


class Reading(NamedTuple):
    checks: list[Check]
    architectures: Architectures | None  # of the default build, if reading can tell


def read_blockers(tree: Tree, survey: Survey) -> Reading:
    layout = Layout(tree.folder)
    tools, toolkit = _tools(survey, survey.chosen)
    # A generated project's own toolchain check judges its build files.
    builds = [] if tree.generated else read_builds(layout, tools)
    if other := _toolkit_named_by(builds, survey):
        tools, toolkit = _tools(survey, other)
        builds = read_builds(layout, tools)

    installed = {found.version: found.nvcc for found in survey.found if found.version}
    blockers = Search(layout, tools, toolkit, set(installed)).blockers_in(builds)
    checks = report(blockers, layout.folder, tools.cuda, installed)
    if builds:
        checks = [*_what_was_read(builds, layout, tools), *checks]
    used = [build for build in builds if build.is_used]
    return Reading(checks, certain_architectures(used[0]) if len(used) == 1 else None)


def _tools(survey: Survey, nvcc: Installation | None) -> tuple[Tools, Toolkit]:
    """With no toolkit, the tree is judged against the newest, which is what one would install."""
    version = nvcc.version if nvcc and nvcc.version else toolkits()[-1].version
    older = [release for release in all_releases() if release.version <= version]
    toolkit = toolkit_for(version) or (older[-1] if older else all_releases()[0])
    root = nvcc.root if nvcc else None
    return Tools("windows" in survey.system.kinds, version, root, survey.cmake), toolkit


def _toolkit_named_by(builds: list[Build], survey: Survey) -> Installation | None:
    """Another installed toolkit, if the tree names it. A program that it names is never run."""
    named = set()
    for build in filter(lambda build: build.is_used, builds):
        for item in build.arguments:
            if item.applies.is_certain and re.search(r"[\\/]nvcc(\.exe)?$", item.text):
                named.add(os.path.realpath(item.text))
        imports = " ".join(word for statement in build.named("Import") for word in statement.words)
        named.update(re.findall(r"CUDA ([0-9.]+)\.props", imports))
    for found in survey.found:
        if found.version and named & {os.path.realpath(found.nvcc), str(found.version)}:
            return None if found == survey.chosen else found
    return None


def _what_was_read(builds: list[Build], layout: Layout, tools: Tools) -> Iterator[Check]:
    kinds = " and ".join(dict.fromkeys(build.tool for build in builds))
    detail = f"read its {kinds} files and {len(layout.sources)} sources, for CUDA {tools.cuda}"
    yield Check("tree", "ok", detail)
    for build in builds:
        if build.unread:
            file = Path(os.path.relpath(build.file, layout.folder)).as_posix()
            fix = "correct the file; if it does build, give its log to `cuda-qt explain`"
            detail = f"{file} was read only in part: {build.unread}"
            yield Check("tree", "error" if build.is_used else "warning", detail, fix)
