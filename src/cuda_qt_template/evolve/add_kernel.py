"""The files and the line of a new kernel."""

import keyword
import re
from dataclasses import dataclass
from pathlib import Path

from ..answers.findings import Refusal, error, quoted
from ..answers.naming import collision, default_slug
from ..answers.project import Project
from ..facts.libraries import libraries
from ..render.features import FEATURES_FOLDER
from ..render.files import render_tree
from .binding_files import BoundKernel, render_binding
from .checkout import Checkout
from .kernel_list import KERNEL_LIST, find_kernel, with_kernel
from .signature.examples import Examples
from .signature.kernel_code import KernelCode
from .signature.model import Signature
from .signature.parse import EXAMPLE, parse_signature
from .signature.placeholder import Placeholder
from .signature.record import record_of

LONGEST_NAME = 40
TEMPLATES = FEATURES_FOLDER / "kernel"
# The same C functions as those of a kernel without a signature.
PLAIN_SIGNATURE = "const float x[n], float y[n], size_t n, float factor"
_TAKEN_IN_PYTHON = (
    "array array_libraries arrays bool core cudaerror float import_hook int kernel_schema kernels"
    " torch_operators tuple"
)
# Whatever the answers are now, so that an update can still add Qt, Python or a library.
_TAKEN = {
    "a test of the template's": "boundary gtests package window",
    "a part of the Python package": _TAKEN_IN_PYTHON,
    "the macro of a shared library's build": "exports",
}


@dataclass(frozen=True)
class KernelOptions:
    signature: str | None = None
    inout: tuple[str, ...] = ()
    state: bool = False
    backward: bool = False
    bench: bool = False

    @property
    def is_plain(self) -> bool:
        """Whether to write the kernel that multiplies floats of any shape by a factor."""
        return self.signature is None and not (self.inout or self.state or self.backward)


def kernel_files(
    checkout: Checkout, project: Project, name: str, options: KernelOptions | None = None
) -> dict[str, str]:
    options = options or KernelOptions()
    check_kernel_name(name, project)
    kernel_list = read_kernel_list(checkout)
    text = PLAIN_SIGNATURE if options.signature is None else options.signature
    signature = parse_signature(text, options.inout)
    kernel = _new_kernel(project, name, signature, options.state)
    backward = None
    if options.backward:
        _check_has_a_gradient(signature, options)
        backward = _new_kernel(project, f"{name}_backward", signature.backward(), state=False)

    files_by_kernel = {
        name: _files_of(project, kernel, Placeholder.of(signature), options, backward)
    }
    if backward:
        gradient = Placeholder.gradient_of(signature)
        files_by_kernel[backward.name] = _files_of(project, backward, gradient, options)

    files: dict[str, str] = {}
    for each_name, new_files in files_by_kernel.items():
        if find_kernel(kernel_list, each_name):
            raise _taken(each_name, f"{KERNEL_LIST} has it")
        _check_is_free(checkout, project, each_name, list(new_files), options.state)
        files |= new_files
        words = [each_name, "TEST", "BENCH"] if options.bench else [each_name, "TEST"]
        kernel_list = with_kernel(kernel_list, each_name, words)
    return files | {KERNEL_LIST: kernel_list}


def read_kernel_list(checkout: Checkout) -> str:
    text = checkout.read(KERNEL_LIST)
    if text is None:
        raise Refusal(error(KERNEL_LIST, "the list of kernels is missing", "restore it from git"))
    return text


def kernel_code(project: Project, name: str, signature: Signature, state: bool) -> KernelCode:
    for parameter in signature.parameters:
        if re.match(rf"{project.id}_{name}", parameter.name):
            reason = f"{parameter.name} is a name that the project or the kernel has"
            raise Refusal(error("SIGNATURE", reason, "choose another name for that parameter"))
    return KernelCode(signature.parameters, signature.undeclared, f"{project.id}_{name}", state)


def _new_kernel(project: Project, name: str, signature: Signature, state: bool) -> BoundKernel:
    return BoundKernel(name, kernel_code(project, name, signature, state), f"{project.id}/{name}.h")


def _files_of(
    project: Project,
    kernel: BoundKernel,
    placeholder: Placeholder,
    options: KernelOptions,
    backward: BoundKernel | None = None,
) -> dict[str, str]:
    code = kernel.code
    variables = {
        "project": project,
        "name": kernel.name,
        "function": code.function,
        "kernel": code,
        "placeholder": placeholder,
        "test": Examples(code),
        "record": record_of(kernel.name, code, code.state, bool(backward)),
        **{local: code.free_name(local) for local in ("i", "threads", "blocks", "bytes")},
    }
    files = render_tree(TEMPLATES / ("plain" if options.is_plain else "typed"), **variables)
    if options.bench:
        files |= render_tree(TEMPLATES / "bench", **variables)
    if project.python_bindings and options.is_plain:
        files |= render_tree(TEMPLATES / "plain_python", **variables)
    elif project.python_bindings:
        files |= render_binding(project, kernel, backward)
    return files


def _check_has_a_gradient(signature: Signature, options: KernelOptions) -> None:
    def refuse(reason: str, cure: str) -> Refusal:
        return Refusal(error("--backward", reason, cure))

    if options.state:
        reason = "a kernel with state is no PyTorch operator, so nothing would call its gradient"
        raise refuse(reason, "leave out --state or --backward")
    if signature.inouts:
        reason = "the gradient needs the inputs, and --inout overwrites one"
        raise refuse(reason, "write the result to an output of its own")
    for arrays in (signature.inputs, signature.outputs):
        if not any(array.type.has_gradient for array in arrays):
            reason = "a gradient needs an input and an output of a floating type"
            raise refuse(reason, f"write a signature such as {EXAMPLE}")
    parse_signature(signature.backward().text)  # the gradients' names must be free too


def check_kernel_name(name: str, project: Project) -> None:
    if not re.fullmatch(rf"[A-Za-z][A-Za-z0-9_]{{0,{LONGEST_NAME - 1}}}", name):
        reason = f"{quoted(name)} must be a C identifier of at most {LONGEST_NAME} characters"
        cure = f"use {default_slug(name.removesuffix('.cu'))[:LONGEST_NAME]}"
        raise Refusal(error("NAME", f"{reason} that starts with a letter", cure))
    if re.fullmatch("(?i)con|prn|aux|nul|(com|lpt)[0-9]", name):
        raise _taken(name, "Windows allows no file of that name")
    if project.python_bindings:
        check_python_name(name)
    if owner := collision(f"{project.id}_{name}", project.answers):
        raise _taken(name, f"{project.id}_{name} is {owner}")
    if name.lower() in libraries():
        raise _taken(name, "it is the test of a CUDA library")
    for part, names in _TAKEN.items():
        if name.lower() in names.split():
            raise _taken(name, f"it is {part}")


def check_python_name(name: str) -> None:
    if keyword.iskeyword(name):
        raise _taken(name, "it is a keyword in Python")
    if name.lower() in _TAKEN_IN_PYTHON.split():
        raise _taken(name, "it is a part of the Python package")


def _check_is_free(
    checkout: Checkout, project: Project, name: str, paths: list[str], state: bool
) -> None:
    # Windows and macOS do not tell upper case from lower.
    for path in map(Path, paths):
        for file in (checkout.folder / path.parent).glob("*"):
            if file.stem.lower() == path.stem.lower():
                raise _taken(name, f"{(path.parent / file.name).as_posix()} exists")
    endings = "_device|_state|_create|_destroy" if state else "_device"
    ours = re.compile(rf"\b{project.id}_{name}({endings})?\b")
    for header in sorted(n for n in checkout.code_files() if n.startswith("include/")):
        if found := ours.search(checkout.read(header) or ""):
            raise _taken(name, f"{header} has {found[0]}")


def _taken(name: str, reason: str) -> Refusal:
    return Refusal(error("NAME", f"{name} is taken: {reason}", "choose another name"))
