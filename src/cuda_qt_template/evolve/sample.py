"""A sample comes and goes as a whole, unless the owner has made it their own."""

import re
from collections.abc import Mapping

from ..answers.findings import Refusal, error
from ..facts.samples import samples
from ..trees.cmake import line_span
from .includes import with_all_included
from .kernel_list import KERNEL_LIST, find_kernel, with_kernel
from .sides import Sides


def kernel_of(sample: str) -> str:
    """Empty for `none`."""
    return samples()[sample].kernel if sample in samples() else ""


def is_deleted(sample: str, id: str, files: Mapping[str, str]) -> bool:
    """A kernel's file that was moved or renamed still defines its function."""
    kernel = kernel_of(sample)
    if not kernel:
        return False
    function = re.compile(rf"\b{id}_{kernel}(_device)?\b")
    for name, text in files.items():
        if name.endswith(f"/{kernel}.cu") or (name.endswith(".cu") and function.search(text)):
            return False
    return True


def follow_sample(sides: Sides, before: str, after: str) -> None:
    if kernel_of(after) and is_deleted(after, sides.id, sides.mine):
        _bring_back(sides, after)
    elif kernel_of(after) and before != after:
        _take_back(sides, kernel_of(after))
    if before != after and kernel_of(before) and not is_deleted(before, sides.id, sides.mine):
        _keep_if_owned(sides, before)


def _folders_of(sides: Sides, sample: str) -> list[list[str]]:
    """The names of the generated files, for each of the sample's features."""
    features = sides.files_by_feature().items()
    return [names for feature, names in features if feature.partition("/")[0] == sample]


def _bring_back(sides: Sides, sample: str) -> None:
    for names in _folders_of(sides, sample):
        for name in set(names) - sides.mine.keys():
            del sides.base[name]
    kernel = kernel_of(sample)
    if KERNEL_LIST in sides.base and not find_kernel(sides.mine.get(KERNEL_LIST, ""), kernel):
        sides.set_base(KERNEL_LIST, with_kernel(sides.base_text(KERNEL_LIST), kernel, []))


def _take_back(sides: Sides, kernel: str) -> None:
    """A kernel of the sample's name is there already. It may be the sample's, which had stayed."""
    if f"kernels/{kernel}.cu" not in sides.base:
        reason = f"the sample's kernel is {kernel}, and you have a kernel of that name"
        raise Refusal(error("sample", reason, "rename or delete your kernel first"))
    if KERNEL_LIST in sides.mine and not find_kernel(sides.base_text(KERNEL_LIST), kernel):
        sides.mine[KERNEL_LIST] = with_kernel(sides.mine[KERNEL_LIST], kernel, [])


def _keep_if_owned(sides: Sides, sample: str) -> None:
    """What stays is the kernel with its tests and bindings. The program follows the answers."""
    names = []
    for folder in _folders_of(sides, sample):
        if not any(name.startswith("app/") for name in folder):
            names += [name for name in folder if name in sides.mine]
    edited = sorted(filter(sides.is_edited, sides.mine))
    used_by = with_all_included(edited, sides.mine)
    used = sorted(used_by.keys() & set(names), key=lambda name: (used_by[name] != name, name))
    if not used:
        return
    user = used_by[used[0]]
    reason = f"you edited {user}" if user in names else f"{user} uses it"
    kernel = kernel_of(sample)
    sides.kept |= dict.fromkeys(names, f"part of {kernel}, which stays")
    sides.notes.append(
        f"{kernel} stays, as a kernel of your own, because {reason}. "
        f"To remove it, delete those of its files that were kept, and its line in {KERNEL_LIST}."
    )
    _move_line_to_the_owners(sides, kernel)


def _move_line_to_the_owners(sides: Sides, kernel: str) -> None:
    listed = sides.mine.get(KERNEL_LIST, "")
    if (call := find_kernel(listed, kernel)) and not call.blocks:
        start, end = line_span(listed, call)
        sides.mine[KERNEL_LIST] = listed[:start] + listed[end:] + listed[start:end]
    sides.set_base(KERNEL_LIST, with_kernel(sides.base_text(KERNEL_LIST), kernel, []))
