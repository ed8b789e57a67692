"""What 0.1.0 offered still works, and what it stored still opens.

Its projects are updated in evolve/test_migration.py.
"""

import json
import re
import shutil
import sys

import pytest
import yaml
from cuda_qt_template.evolve.first_release import first_release_files
from support import (
    build,
    commit,
    configure,
    cookiecutter,
    cuda_qt,
    make,
    run,
    run_kernel_program,
    tree,
)
from support.owner import RELEASE, add_blur_as_the_old_readme_says, append, make_old, text_of

from cuda_qt_template import __version__
from cuda_qt_template.answers.files import read_answers
from cuda_qt_template.render.files import project_files
from scripts.pin_release import RELEASES, digest

INTERFACE = yaml.safe_load(text_of(RELEASE / "interface.yaml"))


def pinned(version):
    return json.loads(text_of(RELEASES / version / "output.json"))


def test_a_released_version_generates_what_it_did():
    released = [path.parent.name for path in RELEASES.glob("*/output.json")]
    if __version__ in released:
        for row in pinned(__version__):
            assert digest(row["answers"], project_files) == row["sha256"], "raise __version__"
    else:
        versions = [[*map(int, version.split("."))] for version in (*released, __version__)]
        assert versions[-1] == max(versions)


def test_the_packed_generator_is_the_released_one():
    for row in pinned("0.1.0"):
        assert digest(row["answers"], first_release_files) == row["sha256"]


def test_its_answers_and_its_replay_file(tmp_path):
    stored = RELEASE / "answers.yaml"
    cuda_qt("new", "--no-input", "--answers", stored, "-o", tmp_path / "ours")
    home = {"env": {"HOME": tmp_path, "USERPROFILE": tmp_path}}
    cookiecutter("--no-input", "--config-file", stored, "-o", tmp_path / "stock", **home)
    # Cookiecutter asks for what a replay file lacks, and Enter takes the default.
    replay = ["--replay-file", RELEASE / "replay.json"]
    cookiecutter(*replay, "-o", tmp_path / "replay", stdin="\n", **home)
    assert tree(tmp_path / "ours") == tree(tmp_path / "stock") == tree(tmp_path / "replay")
    answers = read_answers(tmp_path / "ours/wave_lab/.cuda-qt.yaml")
    assert answers == read_answers(stored) | {"sample": "vecadd"}


def test_its_cruft_file(tmp_path, clone):
    """The template's history is made anew: the packed release, then this working tree."""
    today = shutil.move(clone, tmp_path / "today")
    shutil.unpack_archive(next(today.rglob("0.1.0.tar.xz")), clone, filter="data")
    commit(clone)
    stored = json.loads(text_of(RELEASE / "cruft.json"))
    stored |= {
        "template": str(clone),
        "commit": run("git", "rev-parse", "@", cwd=clone).stdout[:-1],
    }
    run("git", "rm", "-rq", ".", cwd=clone)
    shutil.copytree(today, clone, ignore=shutil.ignore_patterns(".git"), dirs_exist_ok=True)
    commit(clone)

    project = make_old(tmp_path, front_end="qt", gtest=False)
    (project / ".cruft.json").write_text(json.dumps(stored))
    commit(project)
    run(sys.executable, "-m", "cruft", "update", "-y", cwd=project, env={"HOME": tmp_path})
    expected = tree(make(tmp_path / "new", front_end="qt", gtest=False))
    assert tree(project).items() >= expected.items()
    commit(project)
    assert cuda_qt("update", cwd=project).stdout == "The project is up to date.\n"


@pytest.mark.parametrize("spec", ["default", "samples-matrix.yaml", "project-matrix.yaml"])
def test_its_matrix_rows(tmp_path, spec):
    arguments = [] if spec == "default" else [RELEASE / spec]
    arguments += ["--project", make_old(tmp_path)] if spec.startswith("project") else []
    listed = json.loads(cuda_qt("matrix", "list", *arguments, "--format=json").stdout)
    rows = {row["id"]: row for row in listed}
    for released in json.loads(text_of(RELEASE / "rows.json"))[spec]:
        row = rows[released["id"]]
        assert row.pop("answers").items() >= released.pop("answers").items()
        assert row.items() >= released.items()


@pytest.mark.parametrize("command", INTERFACE["flags"])
def test_its_flags(command):
    offered = re.findall(r"--?[a-z][\w-]*", cuda_qt(*command.split(), "--help").stdout)
    assert set(offered) >= set(INTERFACE["flags"][command].split())


def test_its_presets(tmp_path):
    presets = json.loads(text_of(make(tmp_path) / "CMakePresets.json"))
    for kind, names in INTERFACE["presets"].items():
        offered = {each["name"] for each in presets[f"{kind}Presets"] if not each.get("hidden")}
        assert offered >= set(names.split())


OWN_TARGET = """add_executable(functions functions.c)
gpu_demo_set_compile_options(functions)
target_link_libraries(functions PRIVATE gpu_demo::gpu_demo)
if(REFUSE)
    gpu_demo_stop("A cause; or two." "a cure.")
endif()
"""


@pytest.mark.build
@pytest.mark.runs_kernels
def test_the_cmake_and_cxx_that_its_readme_taught(tmp_path):
    project = make(tmp_path, architectures="75", library_type="shared")
    add_blur_as_the_old_readme_says(project)
    shutil.copy(RELEASE / "owner/workload.cpp", project / "app")
    shutil.copy(RELEASE / "owner/functions.c", project)
    append(project / "CMakeLists.txt", OWN_TARGET)
    append(project / "cmake/dependencies.cmake", "gpu_demo_depend_on(PACKAGE PNG PRIVATE PNG::PNG)")
    append(project / "kernels/blur.cu", "#include <png.h>\nint png = png_access_version_number();")

    options = ["-DGPU_DEMO_BUILD_BENCHMARKS=ON", "-DCMAKE_COMPILE_WARNING_AS_ERROR=ON"]
    folder = build(project, *options)
    run(folder / "bin/functions")
    run_kernel_program(folder / "bin/gpu_demo_blur_test")
    assert {path.name for path in folder.glob("bin/*")} >= set(INTERFACE["programs"].split())
    tests = re.findall(r"#\d+: (\S+)", run("ctest", "-N", cwd=folder).stdout)
    assert set(tests) >= {"blur", *INTERFACE["tests"].split()}
    options = re.findall(r"(\w+):BOOL=", run("cmake", "-L", "-N", folder).stdout)
    assert set(options) >= set(INTERFACE["options"].split())
    assert "A cause; or two.\n   Fix: a cure." in configure(project, "-DREFUSE=1", status=1).stderr
