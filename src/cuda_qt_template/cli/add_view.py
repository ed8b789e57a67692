"""cuda-qt add view"""

from argparse import Namespace

from ..evolve.checkout import Checkout
from ..evolve.journal import Request
from ..evolve.stored import current_project
from .update import update_project


def run(arguments: Namespace) -> int:
    """The view changes build files, CI and pixi.toml, so it comes by an update."""
    checkout = Checkout(arguments.project)
    current_project(checkout)
    status = update_project(checkout.folder, Request({}, ("view",)))
    if status == 0:
        print('To use the view, #include "view/gpu_view.hpp" in your window. That file says how.')
    return status
