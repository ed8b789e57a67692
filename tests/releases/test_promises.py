"""What each release offered still works, and what it stored still opens.

Their projects are updated in tests/evolve.
"""

import json
import re
import shutil
import sys

import pytest
import yaml
from support import (
    build,
    commit,
    configure,
    cookiecutter,
    cuda_qt,
    git_in,
    home_in,
    make,
    run,
    run_kernel_program,
    tree,
)
from support.owner import (
    GENERATORS,
    RELEASE,
    RELEASES,
    add_blur_as_the_old_readme_says,
    append,
    files,
    make_old,
    text_of,
    update,
)

from cuda_qt_template import __version__
from cuda_qt_template.answers.check import accept
from cuda_qt_template.answers.files import read_answers
from cuda_qt_template.render.files import project_files
from scripts.pin_release import digest

each_release = pytest.mark.parametrize("release", GENERATORS)
INTERFACES = [yaml.safe_load(text_of(RELEASES / each / "interface.yaml")) for each in GENERATORS]


def promised(kind):
    return {name for interface in INTERFACES for name in interface.get(kind, "").split()}


def promised_by_key(kind):
    return [(key, set(names.split())) for each in INTERFACES for key, names in each[kind].items()]


def pinned(version):
    return json.loads(text_of(RELEASES / version / "output.json"))


def test_a_released_version_generates_what_it_did():
    released = [path.parent.name for path in RELEASES.glob("*/output.json")]
    if __version__ in released:
        for row in pinned(__version__):
            generated = project_files(accept(row["answers"]).project)
            assert digest(generated) == row["sha256"], "raise __version__"
    else:
        versions = [[*map(int, version.split("."))] for version in (*released, __version__)]
        assert versions[-1] == max(versions)


@each_release
def test_the_packed_generator_is_the_released_one(tmp_path, release):
    for number, row in enumerate(pinned(release)):
        generated = files(make_old(tmp_path / str(number), release, **row["answers"]))
        assert digest({name: data.decode() for name, data in generated.items()}) == row["sha256"]


@each_release
def test_its_answers_and_its_replay_file(tmp_path, release):
    stored = RELEASES / release / "answers.yaml"
    cuda_qt("new", "--no-input", "--answers", stored, "-o", tmp_path / "ours")
    home = home_in(tmp_path)
    cookiecutter("--no-input", "--config-file", stored, "-o", tmp_path / "stock", env=home)
    # Cookiecutter asks for what a replay file lacks, and Enter takes the default.
    replay = ["--replay-file", RELEASES / release / "replay.json"]
    keys = "\n" if release == "0.1.0" else ""
    cookiecutter(*replay, "-o", tmp_path / "replay", stdin=keys, env=home)
    assert tree(tmp_path / "ours") == tree(tmp_path / "stock") == tree(tmp_path / "replay")
    (answers,) = tmp_path.glob("ours/*/.cuda-qt.yaml")
    assert read_answers(answers) == {"sample": "vecadd"} | read_answers(stored)


@each_release
def test_its_cruft_file(tmp_path, clone, release):
    """The template's history is made anew: the packed release, then this working tree."""
    today = shutil.move(clone, tmp_path / "today")
    shutil.unpack_archive(GENERATORS[release], clone, filter="data")
    commit(clone)
    stored = json.loads(text_of(RELEASES / release / "cruft.json"))
    stored |= {"template": str(clone), "commit": git_in(clone, "rev-parse", "@").stdout.strip()}
    git_in(clone, "rm", "-rq", ".")
    shutil.copytree(today, clone, ignore=shutil.ignore_patterns(".git"), dirs_exist_ok=True)
    commit(clone)

    project = make_old(tmp_path, release, front_end="qt", gtest=False)
    (project / ".cruft.json").write_text(json.dumps(stored))
    commit(project)
    run(sys.executable, "-m", "cruft", "update", "-y", cwd=project, env=home_in(tmp_path))
    updated = files(project)
    del updated[".cruft.json"]
    assert updated == files(make(tmp_path / "new", front_end="qt", gtest=False))
    commit(project)
    assert cuda_qt("update", cwd=project).stdout == "The project is up to date.\n"


@each_release
@pytest.mark.parametrize("spec", ["default", "samples-matrix.yaml", "project-matrix.yaml"])
def test_its_matrix_rows(tmp_path, release, spec):
    arguments = [] if spec == "default" else [RELEASES / release / spec]
    arguments += ["--project", make_old(tmp_path, release)] if spec.startswith("project") else []
    listed = json.loads(cuda_qt("matrix", "list", *arguments, "--format=json").stdout)
    rows = {row["id"]: row for row in listed}
    for released in json.loads(text_of(RELEASES / release / "rows.json"))[spec]:
        row = rows[released["id"]]
        assert row.pop("answers").items() >= released.pop("answers").items()
        assert row.items() >= released.items()


def test_their_flags():
    for command, flags in promised_by_key("flags"):
        offered = re.findall(r"--?[a-z][\w-]*", cuda_qt(*command.split(), "--help").stdout)
        assert set(offered) >= flags, command


def test_their_presets(tmp_path):
    presets = json.loads(text_of(make(tmp_path) / "CMakePresets.json"))
    for kind, names in promised_by_key("presets"):
        offered = {each["name"] for each in presets[f"{kind}Presets"] if not each.get("hidden")}
        assert offered >= names


OWN_TARGET = """add_executable(functions functions.c)
gpu_demo_set_compile_options(functions)
target_link_libraries(functions PRIVATE gpu_demo::gpu_demo)
if(REFUSE)
    gpu_demo_stop("A cause; or two." "a cure.")
endif()
"""


@pytest.mark.build
@pytest.mark.runs_kernels
def test_the_cmake_and_cxx_that_their_manuals_taught(tmp_path):
    project = make_old(tmp_path, architectures="75", library_type="shared")
    add_blur_as_the_old_readme_says(project)
    shutil.copy(RELEASE / "owner/workload.cpp", project / "app")
    shutil.copy(RELEASE / "owner/functions.c", project)
    append(project / "CMakeLists.txt", OWN_TARGET)
    append(project / "cmake/dependencies.cmake", "gpu_demo_depend_on(PACKAGE PNG PRIVATE PNG::PNG)")
    append(project / "kernels/blur.cu", "#include <png.h>\nint png = png_access_version_number();")
    update(project)
    for function in promised("functions"):
        check = f"if(NOT COMMAND {function})\nmessage(FATAL_ERROR {function})\nendif()\n"
        append(project / "tests/CMakeLists.txt", check)

    options = ["-DGPU_DEMO_BUILD_BENCHMARKS=ON", "-DCMAKE_COMPILE_WARNING_AS_ERROR=ON"]
    folder = build(project, *options)
    run(folder / "bin/functions")
    run_kernel_program(folder / "bin/gpu_demo_blur_test")
    assert {path.name for path in folder.glob("bin/*")} >= promised("programs")
    tests = re.findall(r"#\d+: (\S+)", run("ctest", "-N", cwd=folder).stdout)
    assert set(tests) >= {"blur", *promised("tests")}
    options = re.findall(r"(\w+):BOOL=", run("cmake", "-L", "-N", folder).stdout)
    assert set(options) >= promised("options")
    assert "A cause; or two.\n   Fix: a cure." in configure(project, "-DREFUSE=1", status=1).stderr
