"""cuda-qt add kernel"""

from argparse import Namespace

from ..evolve.add_kernel import kernel_files
from ..evolve.checkout import Checkout
from ..evolve.kernel_list import KERNEL_LIST
from ..evolve.stored import current_project


def run(arguments: Namespace) -> int:
    checkout = Checkout(arguments.project)
    project = current_project(checkout)
    files = kernel_files(checkout, project, arguments.name)
    checkout.write(files)
    for path in files:
        print(f"{'changed' if path == KERNEL_LIST else 'added':9}{path}")
    print(f"{project.id}_{arguments.name} multiplies floats by a factor, until you change it.")
    return 0
