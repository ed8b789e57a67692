"""The Python binding of a kernel that exists."""

from collections.abc import Iterable

from ..answers.findings import Refusal, error, quoted, suggest
from ..answers.project import Project
from .add_kernel import PLAIN_SIGNATURE, check_python_name, kernel_code, read_kernel_list
from .binding_files import BoundKernel, render_binding
from .checkout import Checkout
from .kernel_list import KERNEL_LIST, listed_kernels
from .signature.kernel_code import KernelCode
from .signature.model import Parameter, Signature
from .signature.parse import parse_signature
from .signature.prototypes import Declared, draft_signature, find_prototype, first_difference
from .signature.record import recorded_inouts, recorded_signature

_PLAIN_PROTOTYPE = ["const float* in", "float* out", "size_t n", "float factor"]


def binding_files(
    checkout: Checkout, project: Project, name: str, text: str, inout: Iterable[str] = ()
) -> dict[str, str]:
    """If the kernel has a NAME_backward that fits, that is bound too. A test that exists stays."""
    if not project.python_bindings:
        reason = "the project has no Python package"
        cure = "run cuda-qt update python_bindings=true first"
        raise Refusal(error(str(checkout.folder), reason, cure))
    kernels = listed_kernels(read_kernel_list(checkout))
    if name not in kernels:
        cure = suggest(name, kernels, "add its line there, or run cuda-qt add kernel")
        raise Refusal(error("NAME", f"{KERNEL_LIST} has no kernel {quoted(name)}", cure))
    check_python_name(name)

    headers = _headers(checkout)
    signature = parse_signature(text, inout)
    kernel = _declared_kernel(headers, project, name, signature)
    backward = _backward_of(headers, project, name, signature, kernels)
    files = render_binding(project, kernel, backward)
    if existing := [p for p in files if p.startswith("python/") and checkout.read(p) is not None]:
        cure = f"to write it again, first delete {', '.join(existing)}"
        raise Refusal(error("NAME", f"{name} has a binding already", cure))
    if backward and not _is_bound(checkout, backward.name):
        files |= render_binding(project, backward)
    return {path: new for path, new in files.items() if checkout.read(path) is None}


def binding_commands(checkout: Checkout, project: Project) -> dict[str, str]:
    """The command that binds each kernel that has no binding. `[...]` is for the owner to fill."""
    headers = _headers(checkout)
    kernels = listed_kernels(checkout.read(KERNEL_LIST) or "")
    commands = {}
    for name in (each for each in kernels if not _is_bound(checkout, each)):
        own_header = headers.get(f"{project.id}/{name}.h", "")
        signature = recorded_signature(own_header) or _draft(headers, f"{project.id}_{name}")
        options = "".join(f" --inout {array}" for array in recorded_inouts(own_header))
        commands[name] = f'cuda-qt add binding {name} "{signature}"{options}'
    for name in list(commands):
        if "--backward" in headers.get(f"{project.id}/{name}.h", ""):
            commands.pop(f"{name}_backward", None)  # the forward kernel's command binds both
    return commands


def _is_bound(checkout: Checkout, name: str) -> bool:
    return checkout.read(f"python/{name}_binding.cpp") is not None


def _headers(checkout: Checkout) -> dict[str, str]:
    """The public headers' texts, by the names that an #include gives them."""
    paths = sorted(path for path in checkout.code_files() if path.startswith("include/"))
    return {path.removeprefix("include/"): checkout.read(path) or "" for path in paths}


def _find(headers: dict[str, str], function: str) -> tuple[str, list[Declared]] | None:
    for header, text in headers.items():
        if prototype := find_prototype(text, function):
            return header, prototype
    return None


def _draft(headers: dict[str, str], function: str) -> str:
    if host := _find(headers, function):
        is_plain = [declared.text for declared in host[1]] == _PLAIN_PROTOTYPE
        return PLAIN_SIGNATURE if is_plain else draft_signature(host[1])
    device = _find(headers, f"{function}_device")
    return draft_signature(device[1][:-1]) if device else "SIGNATURE"


def _declared_kernel(
    headers: dict[str, str], project: Project, name: str, signature: Signature
) -> BoundKernel:
    function = f"{project.id}_{name}"
    host, device = _find(headers, function), _find(headers, f"{function}_device")
    found = host or device
    if not found:
        reason = f"no header in include/ declares int {function}(...) or int {function}_device(...)"
        cure = "declare one of them. It returns a status, and the second takes void* stream last"
        raise Refusal(error("NAME", reason, cure))
    header, prototype = found
    has_state = prototype[0].text.startswith(f"{function}_state")
    code = kernel_code(project, name, signature, has_state)
    first = 1 if has_state else 0

    if host:
        _require_match(function, host[1][first:], code.called_with, code)
    if device:
        *parameters, stream = device[1][first:]
        if not stream.is_void:
            reason = f"the last parameter of {function}_device is {stream.text}"
            raise Refusal(error("NAME", reason, "end its parameters with void* stream"))
        _require_match(f"{function}_device", parameters, code.called_with, code)
    if has_state:
        create = _find(headers, f"{function}_create")
        _require_match(f"{function}_create", create[1][1:] if create else [], code.sizes, code)
    return BoundKernel(name, code, header, bool(host), bool(device))


def _require_match(
    function: str, prototype: list[Declared], parameters: list[Parameter], code: KernelCode
) -> None:
    if difference := first_difference(prototype, parameters, code.undeclared):
        cure = "list the function's parameters in its own order, with each array's shape"
        if not code.state:
            cure += f': "{draft_signature(prototype)}"'
        raise Refusal(error("SIGNATURE", f"it does not fit {function}: {difference}", cure))


def _backward_of(
    headers: dict[str, str], project: Project, name: str, signature: Signature, kernels: list[str]
) -> BoundKernel | None:
    if f"{name}_backward" not in kernels or signature.inouts:
        return None
    try:
        return _declared_kernel(headers, project, f"{name}_backward", signature.backward())
    except Refusal:
        return None  # a kernel of the owner's that only has such a name
