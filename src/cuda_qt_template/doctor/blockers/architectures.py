"""The GPU architectures that a build asks for."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...answers.architectures import Architectures, Target
from ...facts.toolkits import Toolkit, all_releases
from ...trees.build import Build
from ...trees.conditions import Applies
from ...trees.values import UNKNOWN, Item, Place, Value, only_if
from .kinds import Blocker

_IN_A_FLAG = re.compile(
    r"(?P<before>^|(?:code|arch|architecture)=[\\'\"\[]*|[,\[ ])"
    r"(?P<code>sm|compute)_(?P<number>[0-9]{2,3})(?P<suffix>[af]?)(?![\w./-])"
)
_IN_CMAKE = re.compile(r"(?P<number>[0-9]{2,3})(?P<suffix>[af]?)(?P<kind>-real|-virtual)?")
_KEYWORDS = ("native", "all", "all-major")


class Asked(NamedTuple):
    target: Target
    place: Place
    applies: Applies


def architectures_asked(build: Build) -> list[Asked]:
    return [*_in_flags(build), *_in_cmake_lists(build)]


def _in_flags(build: Build) -> Iterator[Asked]:
    is_msbuild = build.tool == "MSBuild"
    for item in build.arguments:
        if "sm_" not in item.text and "compute_" not in item.text:
            continue
        for match in _IN_A_FLAG.finditer(item.text):
            is_machine_code = match["code"] == "sm"
            # -arch=sm_86 and Visual Studio add PTX. In -gencode, only code= says what is kept.
            is_in_gencode = "code=" in item.text
            is_code = is_in_gencode and item.text.index("code=") <= match.start()
            has_ptx = (is_code and not is_machine_code) if is_in_gencode else True
            target = Target(
                int(match["number"]), match["suffix"], is_machine_code, has_ptx or is_msbuild
            )
            yield Asked(target, item.place_of(match["number"]), item.applies)


def cmake_lists(build: Build) -> Value:
    """The entries of CMAKE_CUDA_ARCHITECTURES, and of the property that replaces it."""
    of_targets: Value = []
    for statement in build.named("set_target_properties", "set_property"):
        if "CUDA_ARCHITECTURES" in statement.words:
            for item in statement.items[statement.words.index("CUDA_ARCHITECTURES") + 1 :]:
                if re.fullmatch("[A-Z_]{4,}", item.text):  # the next property
                    break
                of_targets.append(item)
    variables = [item for each in build.named("CMAKE_CUDA_ARCHITECTURES") for item in each.items]
    tested = [item for each in build.named("architectures tested") for item in each.items]
    return (
        tested + of_targets + only_if(Applies.UNKNOWN if of_targets else Applies.ALWAYS, variables)
    )


def _in_cmake_lists(build: Build) -> Iterator[Asked]:
    for item in cmake_lists(build):
        for word in item.text.split():
            if match := _IN_CMAKE.fullmatch(word):
                real, virtual = match["kind"] != "-virtual", match["kind"] != "-real"
                target = Target(int(match["number"]), match["suffix"], real, virtual)
                yield Asked(target, item.place, item.applies)


def certain_architectures(build: Build) -> Architectures | None:
    """All that a default build has code for, or None if reading cannot tell."""
    listed = [item for item in cmake_lists(build) if item.applies > Applies.ON_REQUEST]
    keywords = [item for item in listed if item.text in _KEYWORDS]
    if keywords and any(item.applies.is_certain for item in keywords):
        return Architectures(keyword=keywords[0].text)
    if keywords or any(map(_is_open_ended, build.arguments)) or _has_unknown(listed):
        return None
    asked = [each for each in architectures_asked(build) if each.applies > Applies.ON_REQUEST]
    certain = {each.target for each in asked if each.applies.is_certain}
    if not certain or certain != {each.target for each in asked}:
        return None
    merged: dict[str, Target] = {}
    for target in sorted(certain):
        other = merged.get(target.name, target)
        real, virtual = target.real or other.real, target.virtual or other.virtual
        merged[target.name] = target._replace(real=real, virtual=virtual)
    targets = tuple(target for target in merged.values() if target.real or target.virtual)
    return Architectures(targets) if targets else None


def _has_unknown(items: Value) -> bool:
    return any(UNKNOWN in item.text for item in items)


def _is_open_ended(item: Item) -> bool:
    return bool(re.search(rf"^{UNKNOWN}$|(sm|compute)_{UNKNOWN}|arch=(native|all)", item.text))


def architecture_blockers(build: Build, toolkit: Toolkit) -> Iterator[Blocker]:
    asked = architectures_asked(build)
    lowest = toolkit.lowest_architecture
    for target, place, applies in asked:
        if target.name in toolkit.targets:
            continue
        having = [release.version for release in all_releases() if target.name in release.targets]
        if having and having[0] > toolkit.version:
            fields = {"needed": having[0]}
            yield Blocker("architecture-too-new", place, applies, target.name, fields)
        elif having or target.number < lowest:
            last = having[-1] if having else None
            yield Blocker(
                "architecture-dropped", place, applies, target.name, {"lowest": lowest}, last
            )

    kept = [each for each in asked if each.target.real and each.target.name in toolkit.targets]
    may_have_ptx = any(each.target.virtual for each in asked) or _has_unknown(cmake_lists(build))
    if kept and not may_have_ptx:
        newest = {"newest": max(each.target.number for each in kept)}
        for target, place, applies in kept:
            yield Blocker("no-ptx", place, applies, target.name, newest)


def highest_architecture(build: Build, toolkit: Toolkit) -> int:
    """The one at which a default build will meet what later GPUs no longer have."""
    numbers = [each.target.number for each in architectures_asked(build) if each.applies.is_certain]
    return max([toolkit.lowest_architecture, *numbers])
