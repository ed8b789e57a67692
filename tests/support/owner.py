"""What owners do to their projects, today and under earlier releases."""

import json
import os
import re
import shutil
import signal
import sys
import tempfile
from functools import cache
from itertools import count
from pathlib import Path

from cuda_qt_template.answers.check import accept
from cuda_qt_template.cli import main
from cuda_qt_template.evolve.add_kernel import kernel_files
from cuda_qt_template.evolve.checkout import Checkout
from cuda_qt_template.evolve.journal import Request
from cuda_qt_template.evolve.update import plan_update
from cuda_qt_template.render.writing import write_files
from support import REPO, cuda_qt, edit, make, run, tree

RELEASES = REPO / "tests/releases"
RELEASE = RELEASES / "0.1.0"
GENERATORS = {
    "0.1.0": REPO / "src/cuda_qt_template/evolve/migrations/from_0_1_0/generator.tar.xz",
    "0.2.0": RELEASES / "0.2.0/generator.tar.xz",
}
_WRITES = ("os.mkdir", "os.remove", "os.rename", "os.rmdir")
_GENERATE = """
import json, pathlib, sys
sys.path.insert(0, "src")
from cuda_qt_template.answers.check import accept
from cuda_qt_template.render.generate import generate
generate(accept(json.load(sys.stdin)).project, pathlib.Path("made"))
"""


def text_of(path):
    return path.read_text("utf-8")


def append(path, text):
    with path.open("a", encoding="utf-8", newline="\n") as file:
        file.write(text)


def update(project, **answers):
    """Without the command around it, and so with no need of a commit."""
    checkout = Checkout(project)
    plan = plan_update(checkout, Request({name: str(value) for name, value in answers.items()}))
    checkout.write(plan.texts)
    return plan


def run_command(project, *arguments):
    """In this process, which is several times quicker. Gives the exit status."""
    return main.run_command([*arguments, "--project", str(project)])


def run_command_and_kill(project, step, *arguments):
    """Kills the command just before that step of its writing. False if it ended before then."""
    child = os.fork()
    if child == 0:
        steps = count()

        def watch(event, details):
            is_write = event in _WRITES or (event == "open" and "w" in str(details[1]))
            if is_write and str(project) in str(details[0]) and next(steps) == step:
                os.kill(os.getpid(), signal.SIGKILL)

        try:
            sys.addaudithook(watch)
            run_command(project, *arguments)
        finally:
            os._exit(0)
    return os.WIFSIGNALED(os.waitpid(child, 0)[1])


def files_that_were(action, plan):
    return [name for name, change in plan.changes.items() if change.action == action]


def add_kernel(project, name, **answers):
    checkout = Checkout(project)
    checkout.write(kernel_files(checkout, accept(answers).project, name))


def make_old(parent, release="0.1.0", **answers):
    """A project as that release generated it."""
    if release not in GENERATORS:
        return make(parent, **answers)
    slug, files = _generated_by(release, json.dumps(answers, sort_keys=True))
    write_files(parent / slug, files)
    return parent / slug


@cache
def _generated_by(release, answers):
    with tempfile.TemporaryDirectory() as folder:
        shutil.unpack_archive(GENERATORS[release], folder, filter="data")
        run(sys.executable, "-B", "-c", _GENERATE, cwd=folder, stdin=answers)
        (made,) = Path(folder, "made").iterdir()
        return made.name, {name: data for name, data in tree(made).items() if data is not None}


def files(project):
    """Every file's bytes, but for git's own."""
    found = tree(project).items()
    return {name: data for name, data in found if data is not None and name[:5] != ".git/"}


def refusal(project, *arguments, **options):
    """What a refused `cuda-qt update` says. It must name a cure, and change nothing."""
    before = files(project)
    said = cuda_qt("update", *arguments, cwd=project, status=2, **options).stderr
    assert files(project) == before
    assert "fix: " in said
    return said


def add_blur_as_the_old_readme_says(project):
    readme = text_of(RELEASE / "project-readme.md")
    steps = readme.split("## Add a kernel")[1].split("## Remove the sample")[0]
    for path in set(re.findall(r"`([\w/]+/blur\w*\.\w+)`", steps)):
        shutil.copy(RELEASE / "owner" / path.rpartition("/")[2], project / path)
    additions = re.findall(r"dd to `([\w/.]+)`.*?```cmake\n(.*?)```", steps, re.DOTALL)
    assert len(additions) == 2
    for path, lines in additions:
        text = text_of(project / path)
        beside = re.search(r"(?m)^\w+\(.*vecadd|^include\(cmake/depend|\Z", text).start()
        lines = re.sub("(?m)^ +", "", lines)
        (project / path).write_text(text[:beside] + lines + text[beside:], "utf-8", newline="\n")
    for path in project.glob("qmake/library.pro"):
        edit(path, "\nequals(LIB", "CUDA_SOURCES += ../kernels/blur.cu\n\nequals(LIB")


def remove_the_sample_as_the_old_readme_says(project):
    for path in list(project.rglob("*vecadd*")):
        path.unlink()
    for path in [*project.rglob("CMakeLists.txt"), *project.glob("qmake/library.pro")]:
        path.write_text(re.sub(r".*vecadd.*\n", "", text_of(path)), "utf-8", newline="\n")
    if (project / "app").exists():
        shutil.copy(RELEASE / "owner/workload.cpp", project / "app")


def _insert(name, pattern, lines):
    """An edit that adds lines after the pattern's first match, where the project has that file."""

    def apply(project):
        if (project / name).exists():
            text = text_of(project / name)
            at = re.search(pattern, text).end()
            (project / name).write_text(text[:at] + lines + text[at:], "utf-8", newline="\n")
            return name, lines

    return apply


def _replace(name, old, new):
    def apply(project):
        edit(project / name, old, new)
        return name, new

    return apply


def _add_a_dependency(project):
    name = "cmake/dependencies.cmake"
    is_first_release = not (project / "cmake/cuda-qt").exists()
    function = "gpu_demo_depend_on" if is_first_release else "cuda_qt_depend_on"
    arguments = "(PACKAGE PNG PRIVATE PNG::PNG)\n"
    append(project / name, function + arguments)
    return name, f"cuda_qt_depend_on{arguments}"


END = r"\Z"
PRESET = '    { "name": "mine", "inherits": "ninja" },\n'
# Each fits a project of any release, and gives the file and the text that must survive.
TYPICAL_EDITS = [
    _replace("CMakeLists.txt", "VERSION 0.1.0", "VERSION 2.3.0"),
    _insert("CMakeLists.txt", END, "target_compile_definitions(gpu_demo PRIVATE MINE)\n"),
    _insert("CMakeLists.txt", r"add_subdirectory\(bench\)\n.*\n", "    set(mine ON)\n"),
    _insert("CMakePresets.json", r'"configurePresets": \[\n', PRESET),
    _insert("README.md", END, "\n## Licence\n\nOurs.\n"),
    _insert("README.md", r"GPU\.\n", "\nIt is for our microscope.\n"),
    _insert(".gitignore", END, "/data/\n"),
    _insert("pixi.toml", r"\[dependencies\]\n", 'libpng = "*"\n'),
    _add_a_dependency,
    _insert("cmake/settings.cmake", END, "set(CMAKE_VERBOSE_MAKEFILE OFF)\n"),
    _insert("tests/CMakeLists.txt", END, "add_test(NAME mine COMMAND cmake -E true)\n"),
    _insert("app/CMakeLists.txt", END, "target_compile_definitions(gpu_demo_app PRIVATE MINE)\n"),
    _insert("src/device.cpp", END, "\n// Mine.\n"),
    _insert("qmake/settings.pri", END, "DEFINES += MINE\n"),
]
