"""The files and the line of a new kernel."""

import keyword
import re
from pathlib import Path

from ..answers.findings import Refusal, error, quoted
from ..answers.naming import collision, default_slug
from ..answers.project import Project
from ..facts.libraries import libraries
from ..render.features import FEATURES_FOLDER
from ..render.files import render_tree
from .checkout import Checkout
from .kernel_list import KERNEL_LIST, find_kernel, with_kernel

LONGEST_NAME = 40
_TEMPLATES = FEATURES_FOLDER / "kernel"
# Whatever the answers are now, so that an update can still add Qt, Python or a library.
_TAKEN = {
    "a test of the template's": "boundary gtests package window",
    "a part of the Python package": "array arrays core cudaerror float kernels",
    "the macro of a shared library's build": "exports",
}


def kernel_files(checkout: Checkout, project: Project, name: str) -> dict[str, str]:
    _check_name(name, project)
    kernels = checkout.read(KERNEL_LIST)
    if kernels is None:
        raise Refusal(error(KERNEL_LIST, "the list of kernels is missing", "restore it from git"))
    files = render_tree(_TEMPLATES / "common", project=project, name=name)
    if project.python_bindings:
        files |= render_tree(_TEMPLATES / "python", project=project, name=name)
    if find_kernel(kernels, name):
        raise _taken(name, f"{KERNEL_LIST} has it")
    _check_is_free(checkout, project, name, list(files))
    return files | {KERNEL_LIST: with_kernel(kernels, name, [name, "TEST"])}


def _check_name(name: str, project: Project) -> None:
    if not re.fullmatch(rf"[A-Za-z][A-Za-z0-9_]{{0,{LONGEST_NAME - 1}}}", name):
        reason = f"{quoted(name)} must be a C identifier of at most {LONGEST_NAME} characters"
        cure = f"use {default_slug(name.removesuffix('.cu'))[:LONGEST_NAME]}"
        raise Refusal(error("NAME", f"{reason} that starts with a letter", cure))
    if re.fullmatch("(?i)con|prn|aux|nul|(com|lpt)[0-9]", name):
        raise _taken(name, "Windows allows no file of that name")
    if project.python_bindings and keyword.iskeyword(name):
        raise _taken(name, "it is a keyword in Python")
    if owner := collision(f"{project.id}_{name}", project.answers):
        raise _taken(name, f"{project.id}_{name} is {owner}")
    if name.lower() in libraries():
        raise _taken(name, "it is the test of a CUDA library")
    for part, names in _TAKEN.items():
        if name.lower() in names.split():
            raise _taken(name, f"it is {part}")


def _check_is_free(checkout: Checkout, project: Project, name: str, paths: list[str]) -> None:
    # Windows and macOS do not tell upper case from lower.
    for path in map(Path, paths):
        for file in (checkout.folder / path.parent).glob("*"):
            if file.stem.lower() == path.stem.lower():
                raise _taken(name, f"{(path.parent / file.name).as_posix()} exists")
    ours = re.compile(rf"\b{project.id}_{name}(_device)?\b")
    for header in sorted(n for n in checkout.code_files() if n.startswith("include/")):
        if found := ours.search(checkout.read(header) or ""):
            raise _taken(name, f"{header} has {found[0]}")


def _taken(name: str, reason: str) -> Refusal:
    return Refusal(error("NAME", f"{name} is taken: {reason}", "choose another name"))
