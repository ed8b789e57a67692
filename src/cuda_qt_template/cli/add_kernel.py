"""cuda-qt add kernel"""

from argparse import Namespace

from ..evolve.add_kernel import KernelOptions, kernel_files
from ..evolve.checkout import Checkout
from ..evolve.kernel_list import KERNEL_LIST
from ..evolve.stored import current_project


def run(arguments: Namespace) -> int:
    checkout = Checkout(arguments.project)
    project = current_project(checkout)
    options = KernelOptions(
        arguments.signature,
        tuple(arguments.inout),
        arguments.state,
        arguments.backward,
        arguments.bench,
    )
    files = kernel_files(checkout, project, arguments.name, options)
    checkout.write(files)
    for path in files:
        print(f"{'changed' if path == KERNEL_LIST else 'added':9}{path}")
    if options.is_plain:
        print(f"{project.id}_{arguments.name} multiplies floats by a factor, until you change it.")
    else:
        marked = ", ".join(path for path, text in files.items() if "// EDIT:" in text)
        print(f"It builds as it is. Write your code at the comments marked EDIT in {marked}")
    return 0
