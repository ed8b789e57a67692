"""cuda-qt add"""

import importlib
from argparse import Namespace


def run(arguments: Namespace) -> int:
    command = importlib.import_module(f".add_{arguments.kind}", __package__)
    return int(command.run(arguments))
