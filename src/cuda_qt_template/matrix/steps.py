"""The commands that take one row from answers to test results on this machine."""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..facts.toolkits import toolkit_for
from ..host.machine import Compiler, Installation, host_compiler_name, inspect_compiler
from ..host.processes import Command
from .rows import Row
from .subject import BUILD_TYPES, PACKAGING_PRESETS

STAGES = ("render", "build", "test")
THIS_SYSTEM = "windows" if os.name == "nt" else "linux"


class Unavailable(Exception):
    """The row is valid, but this machine lacks what it names."""


class Step(NamedTuple):
    name: str
    stage: str
    command: Command
    cwd: Path
    report: Path | None = None  # JUnit XML


def source_of(row: Row, folder: Path) -> Path:
    return row.subject.tree.folder if row.subject.tree else folder / row.project.project_slug


def render_step(row: Row, folder: Path) -> Step:
    answers = [f"{name}={value}" for name, value in row.project.answers.items()]
    command = [sys.executable, "-m", "cuda_qt_template", "new", "--no-input", *answers]
    return Step("render", "render", command, folder)


def build_steps(row: Row, folder: Path, nvcc: str, threads: int) -> Iterator[Step]:
    source, build = source_of(row, folder), folder / "build"
    is_visual_studio = row.preset in ("vs2022", "vs2026")
    has_preset = row.preset in row.subject.own_presets
    choice = ["--preset", row.preset] if has_preset else _in_place_of_a_preset(row)
    configure = ["cmake", *choice, "-S", str(source), "-B", str(build)]
    # A preset may name a toolkit of its own. Visual Studio's comes from CUDA_PATH.
    configure += [] if is_visual_studio else [f"-DCMAKE_CUDA_COMPILER={nvcc}"]
    configure += [*row.cmake_arguments, *_settings_check(row)]
    yield Step("configure", "build", configure, folder)

    # A generator with several configurations needs this, and the others pass over it.
    configuration = BUILD_TYPES["debug" if "debug" in row.preset.lower() else "release"]
    options = ["--parallel", str(threads), "--config", configuration]
    yield Step("build", "build", ["cmake", "--build", build, *options], folder)

    report = folder / "ctest.xml"
    # The bundle preset builds no tests.
    no_tests = "ignore" if row.subject.is_foreign or row.preset == "bundle" else "error"
    options = ["--output-on-failure", f"--no-tests={no_tests}", "--output-junit", str(report)]
    yield Step("test", "test", ["ctest", *options, "-C", configuration], build, report)
    if row.preset in PACKAGING_PRESETS and not row.subject.is_foreign:
        yield Step("package", "test", ["cpack"], build)

    # A spec's settings are CMake's, so they would not reach these in a user's own tree.
    if row.project.qmake and not row.subject.project:
        yield from _qmake_steps(source, folder / "qmake", threads)
    if row.project.python_bindings and not row.subject.project:
        yield from _python_steps(source, folder)


def _settings_check(row: Row) -> list[str]:
    """Arguments that make the configure stop if the project overrides one of the row's answers."""
    asked = {
        name: value
        for name, value in row.answer_variables.items()
        if f"-D{name}" not in row.defines
    }
    if not asked:
        return []
    script = Path(__file__).with_name("check_settings.cmake")
    return [
        f"-DCMAKE_PROJECT_INCLUDE={script.as_posix()}",
        f"-DCUDA_QT_ROW_VARIABLES={';'.join(asked)}",
        *(f"-DCUDA_QT_ROW_{name}={value}" for name, value in asked.items()),
    ]


def _in_place_of_a_preset(row: Row) -> list[str]:
    generator = ["-G", "Ninja"] if shutil.which("ninja") else []
    return [*generator, f"-DCMAKE_BUILD_TYPE={BUILD_TYPES[row.preset]}"]


def _qmake_steps(source: Path, folder: Path, threads: int) -> Iterator[Step]:
    qmake = shutil.which("qmake6") or shutil.which("qmake")
    if not qmake:
        raise Unavailable("qmake is not on PATH: install qmake6, or fix qmake: false in the spec")
    yield Step("qmake", "build", [qmake, source], folder)
    yield Step("make", "build", ["nmake"] if os.name == "nt" else ["make", f"-j{threads}"], folder)


def _python_steps(source: Path, folder: Path) -> Iterator[Step]:
    python = folder / "venv" / ("Scripts" if os.name == "nt" else "bin") / "python"
    yield Step("venv", "build", [sys.executable, "-m", "venv", folder / "venv"], folder)
    yield Step("wheel", "build", [python, "-m", "pip", "install", ".[test]"], source)
    report = folder / "pytest.xml"
    yield Step("pytest", "test", [python, "-m", "pytest", f"--junitxml={report}"], source, report)


def build_environment(row: Row, found: list[Installation], folder: Path) -> dict[str, str]:
    if row.os != THIS_SYSTEM:
        raise Unavailable(f"the row is for {row.os}, and this is {THIS_SYSTEM}")
    if not shutil.which("cmake"):
        raise Unavailable("cmake is not on PATH: run `pipx install cmake`")

    environment = dict(os.environ)
    compiler = None
    if row.os == "windows":
        environment |= {"CC": "cl", "CXX": "cl"}
    elif row.host_compiler == "default":
        compiler = inspect_compiler(host_compiler_name())
    else:
        compiler = _named_compiler(row)
        environment |= {"CXX": compiler.path, "CUDAHOSTCXX": compiler.path}
        folder_name, name = os.path.split(compiler.path)
        c_name = name.replace("clang++", "clang").replace("g++", "gcc")
        if c_name != name and (c_compiler := shutil.which(os.path.join(folder_name, c_name))):
            environment["CC"] = c_compiler

    nvcc = _toolkit(row, found, compiler if isinstance(compiler, Compiler) else None).nvcc
    environment |= {"CUDACXX": str(nvcc), "CUDA_PATH": str(nvcc.parents[1])}
    environment.pop("CUDAToolkit_ROOT", None)
    environment.pop("CUDAARCHS", None)
    if shutil.which("ccache") and row.os == "linux":
        environment |= {f"CMAKE_{x}_COMPILER_LAUNCHER": "ccache" for x in ("C", "CXX", "CUDA")}
        environment["CCACHE_BASEDIR"] = str(folder)  # lets rows share results
    return environment


def _named_compiler(row: Row) -> Compiler:
    name = re.sub("^clang", "clang++", re.sub("^gcc", "g++", row.host_compiler))
    for candidate in (name, name.partition("-")[0]) if row.compiler_version else (name,):
        compiler = inspect_compiler(candidate)
        if isinstance(compiler, Compiler) and row.compiler_version in (None, compiler[1:]):
            return compiler
    raise Unavailable(f"{name} is not installed, or not on PATH")


def _toolkit(row: Row, found: list[Installation], compiler: Compiler | None) -> Installation:
    wanted = [toolkit.version for toolkit in row.toolkits]
    usable = []
    for installation in found:
        facts = toolkit_for(installation.version) if installation.version else None
        if not facts:
            continue
        beyond_tables = not row.names_a_toolkit and facts.version > wanted[-1]
        if facts.version in wanted or (beyond_tables and row.project.accepts(facts)):
            rejects = bool(compiler and compiler.major > facts.newest_compiler[compiler.family])
            usable.append((rejects, installation))
    if not usable:
        needed = wanted[0] if row.names_a_toolkit else row.project.toolkit_span
        have = ", ".join(dict.fromkeys(str(i.version) for i in found if i.version)) or "none"
        raise Unavailable(f"it needs CUDA {needed} (found: {have}); give one with --toolkit DIR")
    return min(usable, key=lambda entry: entry[0])[1]
