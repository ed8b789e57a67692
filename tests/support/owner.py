"""What owners do to their projects, today and under 0.1.0."""

import re
import shutil
from functools import cache
from unittest import mock

from cuda_qt_template.answers.check import accept
from cuda_qt_template.evolve import history
from cuda_qt_template.evolve.add_kernel import kernel_files
from cuda_qt_template.evolve.checkout import Checkout
from cuda_qt_template.evolve.first_release import first_release_files
from cuda_qt_template.evolve.update import plan_update
from cuda_qt_template.render.writing import write_files
from support import REPO, edit

RELEASE = REPO / "tests/releases/0.1.0"
_first_release = cache(first_release_files)  # each call starts a process


def text_of(path):
    return path.read_text("utf-8")


def append(path, text):
    with path.open("a", encoding="utf-8", newline="\n") as file:
        file.write(text)


def update(project, **answers):
    """Without the command around it, and so with no need of a commit."""
    checkout = Checkout(project)
    with mock.patch.object(history, "first_release_files", _first_release):
        plan = plan_update(checkout, {k: str(v) for k, v in answers.items()}, lambda _: None)
    checkout.write({n: c.after for n, c in plan.changes.items() if c.before != c.after})
    return plan


def files_that_were(action, plan):
    return [name for name, change in plan.changes.items() if change.action == action]


def add_kernel(project, name, **answers):
    checkout = Checkout(project)
    checkout.write(kernel_files(checkout, accept(answers).project, name))


def make_old(parent, **answers):
    """A project as 0.1.0 generated it."""
    project = accept(answers).project
    folder = parent / project.project_slug
    write_files(folder, {name: text.encode() for name, text in _first_release(project).items()})
    return folder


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
    _insert("cmake/dependencies.cmake", END, "gpu_demo_depend_on(PACKAGE PNG PRIVATE PNG::PNG)\n"),
    _insert("cmake/settings.cmake", END, "set(CMAKE_VERBOSE_MAKEFILE OFF)\n"),
    _insert("tests/CMakeLists.txt", END, "add_test(NAME mine COMMAND cmake -E true)\n"),
    _insert("app/CMakeLists.txt", END, "target_compile_definitions(gpu_demo_app PRIVATE MINE)\n"),
    _insert("src/device.cpp", END, "\n// Mine.\n"),
    _insert("qmake/settings.pri", END, "DEFINES += MINE\n"),
]
