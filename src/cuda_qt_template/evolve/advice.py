"""What the owner still has to do after an update."""

from collections.abc import Mapping

from .. import __version__
from .checkout import Checkout
from .goal import Goal
from .kernel_list import KERNEL_LIST, listed_kernels
from .signature.record import recorded_inouts, recorded_signature


def advice_for(checkout: Checkout, goal: Goal, files: Mapping[str, str]) -> list[str]:
    advice = []
    if goal.project.python_bindings and "python_bindings" in goal.changed:
        advice += _unbound_kernels(goal.project.id, files)
    if (goal.changed or checkout.version != __version__) and checkout.read(".cruft.json"):
        advice.append("cruft does not know of this update: delete .cruft.json, or link again.")
    return advice


def _unbound_kernels(id: str, files: Mapping[str, str]) -> list[str]:
    kernels = listed_kernels(files.get(KERNEL_LIST, ""))
    unbound = [kernel for kernel in kernels if f"python/{kernel}_binding.cpp" not in files]
    if not unbound:
        return []
    commands = [_binding_command(each, files.get(f"include/{id}/{each}.h", "")) for each in unbound]
    return ["These kernels are not in the Python package yet. To bind each:", *commands]


def _binding_command(kernel: str, header: str) -> str:
    signature = recorded_signature(header) or "SIGNATURE"
    options = "".join(f" --inout {array}" for array in recorded_inouts(header))
    return f'    cuda-qt add binding {kernel} "{signature}"{options}'
