"""Rewrites facts/declared_names.yaml, by compiling generated projects' own sources.

It needs GoogleTest, Qt and a toolkit with every library, and takes a few minutes.
"""

import json
import os
import re
import shlex
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

import yaml

from cuda_qt_template import facts
from cuda_qt_template.answers.check import accept
from cuda_qt_template.facts.libraries import libraries
from cuda_qt_template.facts.reserved import reserved_names
from cuda_qt_template.render.generate import generate

HEADER = """\
# Written by scripts/write_declared_names.py. A project's <id> is a C++ namespace, and these are the
# names for which `namespace <name> {}` fails in a source that has it, less those in reserved.yaml.
# Each group holds what the headers add that a project includes `when` it has those answers.
"""
LEAST = {"architectures": "90", "gtest": False, "front_end": "none", "sample": "none"}
# Each is judged after those that ask for less.
GROUPS: list[tuple[str, Mapping[str, str | bool]]] = [
    ("the C library, CUDA's headers or the sample", {}),
    *((f"{row.title}'s headers", {"cuda_libraries": name}) for name, row in libraries().items()),
    ("GoogleTest's headers", {"gtest": True}),
    ("the sample", {"sample": "image"}),
    ("the sample's window or its headers", {"sample": "image", "front_end": "qt"}),
    ("the sample", {"sample": "stream"}),
    ("the sample's program or its headers", {"sample": "stream", "front_end": "console"}),
    ("the sample's window or its headers", {"sample": "stream", "front_end": "qt"}),
]


def colliding_names(project: Path) -> set[str]:
    build = project / "build"
    configure = ["cmake", "-G", "Ninja", "-S", str(project), "-B", str(build)]
    configure += ["-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-DGPU_DEMO_BUILD_BENCHMARKS=ON"]
    configure += ["-DGPU_DEMO_CHECK_TOOLCHAIN=OFF"]
    subprocess.run(configure, check=True, stdout=subprocess.DEVNULL)
    names = set()
    for entry in json.loads((build / "compile_commands.json").read_bytes()):
        source = Path(entry["file"])
        if source.suffix in (".cpp", ".cu") and build not in source.parents:
            words = shlex.split(entry["command"])
            compiler = words[: words.index("-c")]
            del compiler[compiler.index("-o") if "-o" in compiler else len(compiler) :]
            names |= _colliding_in(source, compiler, build)
    return {name for name in names if not name.startswith("gpu_demo")}


def _colliding_in(source: Path, compiler: list[str], build: Path) -> set[str]:
    def run(*arguments: str | Path) -> "subprocess.CompletedProcess[str]":
        command, english = [*compiler, *arguments], os.environ | {"LC_ALL": "C"}
        return subprocess.run(command, cwd=build, env=english, capture_output=True, text=True)

    is_cuda = source.suffix == ".cu"
    text = run("-E", *["-Xcompiler"] * is_cuda, "-dD", source).stdout
    if "namespace gpu_demo" not in text:
        return set()
    macros = set(re.findall(r"(?m)^#define ([a-z][a-z0-9_]*) ", text))
    macros -= set(re.findall(r"(?m)^#undef (\w+)", text))
    words = set(re.findall(r"\b[a-z][a-z0-9_]*\b", text))
    names = sorted(words - macros - reserved_names().keys())
    checking = ["-Xcudafe", "--error_limit=99999", "-c"] if is_cuda else ["-fsyntax-only"]
    include = f'#include "{source.name}"'

    def errors_of(*lines: str) -> str:
        trial = source.with_stem("trial")
        trial.write_text("\n".join(lines) + "\n")
        return run(*checking, trial).stderr

    errors = errors_of(include, *(f"namespace {name} {{}}" for name in names))
    lines = re.findall(r"trial\.\w+[:(]([0-9]+)[:)0-9]+ error", errors)
    declared = {names[int(line) - 2] for line in lines}
    # A name from an unnamed namespace clashes only where it is used.
    errors = errors_of(*(f"namespace {n} {{}}" for n in names if n not in declared), include)
    return macros | declared | set(re.findall(r"""['"](\w+)['"] is ambiguous""", errors))


def main() -> None:
    groups: list[tuple[str, Mapping[str, str | bool], set[str]]] = []
    for owner, when in GROUPS:
        # Every project has a kernel, sooner or later.
        project = accept({**LEAST, **(when or {"sample": "vecadd"})}).project
        with tempfile.TemporaryDirectory() as folder:
            names = colliding_names(generate(project, Path(folder)))
        implied = [known for _, less, known in groups if less.items() <= when.items()]
        groups.append((owner, when, names.difference(reserved_names(), *implied)))
    rows = [{"in": o, "when": w, "names": " ".join(sorted(n))} for o, w, n in groups if n]
    table = Path(facts.__file__).with_name("declared_names.yaml")
    table.write_text(HEADER + yaml.safe_dump(rows, sort_keys=False, width=90))


if __name__ == "__main__":
    main()
