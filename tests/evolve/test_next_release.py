"""An invented next release, which needs no more than one migration to take every project along."""

import json
import re
import sys

import pytest
from support import build, commit, edit, run
from support.owner import append, files, make_old, text_of

from cuda_qt_template import __version__

pytestmark = pytest.mark.usefixtures("git")
RENAMED = {
    "crt_mode": "msvc_runtime",
    "cmake/dependencies.cmake": "cmake/packages.cmake",
    "src/memory.cpp": "src/allocation.cpp",
    "cuda_qt_depend_on": "cuda_qt_package_use",
}
MIGRATION = f"""
MIGRATIONS.append(
    Migration(
        release="{__version__}",
        renamed_answers={{"crt_mode": "msvc_runtime"}},
        renamed_files={{
            "cmake/dependencies.cmake": "cmake/packages.cmake",
            "src/memory.cpp": "src/allocation.cpp",
        }},
        renamed_calls={{"cuda_qt_depend_on": "cuda_qt_package_use"}},
    )
)
"""


@pytest.fixture
def next_release(clone):
    """Renames an answer, two files and a call, adds an answer, and drops CUDA 11.8."""
    source, base = clone / "src/cuda_qt_template", clone / "{{cookiecutter.project_slug}}"
    for name, data in files(clone).items():
        if "/migrations/" not in name:
            for old, new in RENAMED.items():
                data = data.replace(old.encode(), new.encode())
            (clone / name).write_bytes(data)
    for name in ("cmake/dependencies.cmake", "src/memory.cpp"):
        (base / name).rename(base / RENAMED[name])

    questions = json.loads(text_of(clone / "cookiecutter.json"))
    questions["licence"] = ["mit"]
    questions["__prompts__"]["licence"] = {"__prompt__": "Licence", "mit": "MIT"}
    (clone / "cookiecutter.json").write_text(json.dumps(questions))
    edit(source / "answers/project.py", "    sample: str\n", "    sample: str\n    licence: str\n")

    toolkits = source / "facts/toolkits.yaml"
    edit(toolkits, re.search('(?s)"12.0":\n.*?drops: 35 37\n', text_of(toolkits))[0], "")
    text = re.sub(
        r"  (deprecates: 35 37|standards: \[17\]|gcc: 11|driver: 450)\n", "", text_of(toolkits)
    )
    text = re.sub(r"  \w+: 11\.8\..*\n", "", text).replace('"11.8":', '"12.0":')
    toolkits.write_text(text, "utf-8")

    edit(source / "__init__.py", f'"{__version__}"', '"9.0.0"')
    append(source / "evolve/migrations/__init__.py", MIGRATION)

    def command(*arguments, **options):
        environment = {"PYTHONPATH": clone / "src"}
        return run(sys.executable, "-m", "cuda_qt_template", *arguments, env=environment, **options)

    return command


def edited_project(parent, release, **answers):
    project = make_old(parent, release, crt_mode="static", architectures="75", **answers)
    call = "gpu_demo_depend_on" if release == "0.1.0" else "cuda_qt_depend_on"
    append(project / "cmake/dependencies.cmake", f"{call}(PACKAGE PNG PRIVATE PNG::PNG)\n")
    append(project / "src/memory.cpp", "\nint mine() { return 42; }\n")
    commit(project)
    return project


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0", "today"])
def test_a_project_of_each_release_comes_along(tmp_path, next_release, release):
    project = edited_project(tmp_path / "old", release, cuda_version="11.8")
    before = files(project)
    assert "cuda_version" in next_release("update", cwd=project, status=2).stderr
    assert files(project) == before
    next_release("update", "cuda_version=12.4", cwd=project)

    answers = ["msvc_runtime=static", "architectures=75", "cuda_version=12.4"]
    next_release("new", "--no-input", *answers, "-o", tmp_path)
    expected = tmp_path / "gpu_demo"
    packages = text_of(project / "cmake/packages.cmake")
    assert packages.endswith("\ncuda_qt_package_use(PACKAGE PNG PRIVATE PNG::PNG)\n")
    (expected / "cmake/packages.cmake").write_text(packages)  # the owner's, so its comments stay
    append(expected / "src/allocation.cpp", "\nint mine() { return 42; }\n")
    assert words_of(project) == words_of(expected)


def words_of(project):
    return {name: data.split() for name, data in files(project).items()}


@pytest.mark.build
@pytest.mark.full
def test_the_owners_edits_are_still_built(tmp_path, next_release):
    project = edited_project(tmp_path, "today", gtest=False)
    next_release("update", cwd=project)
    folder = build(project)
    assert "mine" in run("nm", *folder.rglob("libgpu_demo.a")).stdout
    assert "PNG_LIBRARY" in text_of(folder / "CMakeCache.txt")
