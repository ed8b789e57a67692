"""What the owner still has to do after an update."""

from collections.abc import Mapping

from .. import __version__
from ..answers.project import Project
from .add_binding import binding_commands
from .checkout import Checkout
from .goal import Goal
from .kernel_list import KERNEL_LIST, listed_kernels


def advice_for(checkout: Checkout, goal: Goal, files: Mapping[str, str]) -> list[str]:
    advice = []
    if goal.project.python_bindings and "python_bindings" in goal.changed:
        advice += _unbound_kernels(checkout, goal.project, files)
    if (goal.changed or checkout.version != __version__) and checkout.read(".cruft.json"):
        advice.append("cruft does not know of this update: delete .cruft.json, or link again.")
    return advice


def _unbound_kernels(checkout: Checkout, project: Project, files: Mapping[str, str]) -> list[str]:
    """`files` are those after the update, which binds or removes the sample's kernel itself."""
    staying = set(listed_kernels(files.get(KERNEL_LIST, ""))) - {project.kernel}
    commands = [
        f"    {command}"
        for kernel, command in binding_commands(checkout, project).items()
        if kernel in staying
    ]
    if not commands:
        return []
    heading = "These kernels are not in the Python package yet. To bind each:"
    return [heading, *commands]
