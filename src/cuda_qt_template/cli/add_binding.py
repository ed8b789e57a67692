"""cuda-qt add binding"""

from argparse import Namespace

from ..evolve.add_binding import binding_files
from ..evolve.checkout import Checkout
from ..evolve.stored import current_project


def run(arguments: Namespace) -> int:
    checkout = Checkout(arguments.project)
    project = current_project(checkout)
    files = binding_files(checkout, project, arguments.name, arguments.signature, arguments.inout)
    checkout.write(files)
    for path in files:
        print(f"{'added':9}{path}")
    print(f"Run `pip install .` to get {project.id}.{arguments.name} in Python.")
    return 0
