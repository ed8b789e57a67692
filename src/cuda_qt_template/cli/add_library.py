"""cuda-qt add library"""

from argparse import Namespace
from pathlib import Path

from ..answers.files import read_pairs
from ..answers.findings import Refusal, error, first_few
from ..evolve.add_library import library_for, lines_to_add, read_application
from ..render.generate import generate
from .messages import say


def run(arguments: Namespace) -> int:
    folder, name = arguments.project or Path(), arguments.name
    asked = read_pairs(arguments.pairs)
    application = read_application(folder)
    project, findings = library_for(application, name, asked)
    if (folder / name).exists() and not _is_empty_folder(folder / name):
        raise Refusal(error("NAME", f"{folder / name} exists", "choose another name"))
    print(f"Created {generate(project, folder)}.")
    if findings:
        say(first_few(findings))
    for file, lines in lines_to_add(application, project).items():
        print(f"\nAdd to {file}:\n", *lines, sep="\n    ")
    header = f"{project.id}/{project.kernel or 'device'}.h"
    print(f'\nThen #include "{header}". For a new kernel: cuda-qt add kernel NAME --project {name}')
    return 0


def _is_empty_folder(path: Path) -> bool:
    return path.is_dir() and not any(path.iterdir())
