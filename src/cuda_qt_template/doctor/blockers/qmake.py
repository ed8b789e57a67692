"""Blockers that only qmake's files can have."""

import os
import re
from collections.abc import Iterator

from ...trees.build import Build, Tools
from ...trees.conditions import Applies
from .cmake import RDC_FLAG
from .kinds import Blocker


def qmake_blockers(build: Build, tools: Tools) -> Iterator[Blocker]:
    # With nvcc as its C++ compiler, qmake's own rules can compile and link CUDA code.
    nvcc_as = {each.name for each in build.statements if any("nvcc" in w for w in each.words)}
    for statement in build.named("SOURCES"):
        for item in statement.items:
            if item.text.endswith(".cu") and nvcc_as.isdisjoint(("QMAKE_CC", "QMAKE_CXX")):
                yield Blocker(
                    "cu-in-sources", item.place, item.applies, os.path.basename(item.text)
                )

    commands = [item for statement in build.named("commands") for item in statement.items]
    if not any(re.search(r"[-/]MDd\b", item.text) for item in commands):
        for item in commands:
            # A flag that only the release build gets depends on a condition.
            if re.search(r"[-/]MD\b", item.text) and item.applies is Applies.ALWAYS:
                applies = Applies.ALWAYS if tools.on_windows else Applies.UNKNOWN
                yield Blocker("release-runtime-in-debug", item.place_of("MD"), applies)

    for statement in build.named("depend_command"):
        if "-M" in statement.words and not any("|" in word for word in statement.words):
            item = statement.items[statement.words.index("-M")]
            yield Blocker("raw-depend-command", item.place, item.applies)

    if not build.named("device link") and "QMAKE_LINK" not in nvcc_as:
        for item in commands:
            if flag := RDC_FLAG.search(item.text):
                yield Blocker("no-device-link", item.place, item.applies, flag[0])
