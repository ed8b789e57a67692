"""The generator and the first build, each against its baseline. Run it on an idle Linux machine.

python benchmarks/host.py [generate] [build] [check] [matrix] [explain]
"""

import compileall
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import cycle, islice, permutations
from pathlib import Path
from typing import NamedTuple

from cuda_qt_template.answers.check import accept
from cuda_qt_template.render.generate import generate

REPO = Path(__file__).resolve().parents[1]
LAST_RELEASE = REPO / "tests/releases/0.2.0/generator.tar.xz"
COOKIECUTTER = [sys.executable, "-m", "cookiecutter", "--no-input", "--default-config"]
CUDA_QT = [sys.executable, "-m", "cuda_qt_template"]

BARE_PROJECT = """\
cmake_minimum_required(VERSION 3.25)
set(CMAKE_CUDA_ARCHITECTURES "{architectures}")
project(bare LANGUAGES CXX CUDA)
add_executable(bare main.cu)
enable_testing()
add_test(NAME bare COMMAND bare)
"""
BARE_KERNEL = """\
__global__ void add(float* a) { a[threadIdx.x] += 1; }
int main(int argc, char**) { if (argc > 1) add<<<1, 1>>>(nullptr); }
"""


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def measure(folder: Path, *commands: list[str]) -> Cost:
    started, cpu, memory = time.perf_counter(), 0.0, 0.0
    for command in commands:
        quiet = subprocess.DEVNULL
        process = subprocess.Popen(command, cwd=folder, stdout=quiet, stderr=quiet)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = status
        if status:
            raise SystemExit(f"failed in {folder}: {' '.join(command)}")
        cpu += usage.ru_utime + usage.ru_stime
        memory = max(memory, usage.ru_maxrss / 1024)
    return Cost(time.perf_counter() - started, cpu, memory)


def race(rounds: int, *contenders: Callable[[Path], Cost]) -> list[Cost]:
    """Medians. The contenders take turns in every order, since one warms caches for the next."""
    costs: list[list[Cost]] = [[] for _ in contenders]
    orders = cycle(permutations(zip(costs, contenders, strict=True)))
    for order in islice(orders, rounds):
        for series, contender in order:
            with tempfile.TemporaryDirectory() as folder:
                series.append(contender(Path(folder)))
    return [Cost(*map(statistics.median, zip(*series, strict=True))) for series in costs]


def report(what: str, ours: float, baseline: float, target: str) -> None:
    print(f"{what:<38} {ours:8.3f} / {baseline:8.3f} = {ours / baseline:.2f}  (target: {target})")


def generation() -> None:
    def empty(folder: Path) -> Cost:
        (folder / "template/{{cookiecutter.name}}").mkdir(parents=True)
        (folder / "template/cookiecutter.json").write_text('{"name": "empty"}')
        return measure(folder, [*COOKIECUTTER, "template"])

    def fresh_clone(folder: Path) -> Cost:
        """Without bytecode, as users get it."""
        skipped = shutil.ignore_patterns("__pycache__", ".git", ".*_cache", ".venv*")
        shutil.copytree(REPO, folder / "template", ignore=skipped)
        return measure(folder, [*COOKIECUTTER, "template"])

    compileall.compile_dir(REPO / "src", quiet=1)  # as pip leaves an installed package
    baseline, stock, new = race(
        21,
        empty,
        fresh_clone,
        lambda folder: measure(folder, [*CUDA_QT, "new", "--no-input"]),
    )
    report("cookiecutter / empty template, CPU s", stock.cpu, baseline.cpu, "2.6")
    report("cuda-qt new / empty template, CPU s", new.cpu, baseline.cpu, "2.6")


def first_build() -> None:
    project = accept({}).project

    def bare(folder: Path) -> Cost:
        lists = BARE_PROJECT.format(architectures=project.architectures.cmake)
        (folder / "CMakeLists.txt").write_text(lists)
        (folder / "main.cu").write_text(BARE_KERNEL)
        configure = ["cmake", "-G", "Ninja", "-B", "build", "-DCMAKE_BUILD_TYPE=Release"]
        return measure(
            folder, configure, ["cmake", "--build", "build"], ["ctest", "--test-dir", "build"]
        )

    workflow = ["cmake", "--workflow", "--preset", "release"]

    def last_release(folder: Path) -> Cost:
        shutil.unpack_archive(LAST_RELEASE, folder / "template")
        measure(folder, [*COOKIECUTTER, "template"])
        return measure(folder / project.project_slug, workflow)

    baseline, ours, before = race(
        12, bare, lambda folder: measure(generate(project, folder), workflow), last_release
    )
    report("default project / bare project, s", ours.wall, baseline.wall, "1.6")
    report("default project / 0.2.0's, s", ours.wall, before.wall, "1")


def toolchain_check() -> None:
    """From CMake's own profile, as a whole configure varies by more than the check takes."""
    shares: dict[str, list[tuple[float, float]]] = {"first": [], "second": []}
    profile = ["--profiling-format=google-trace", "--profiling-output=trace.json"]
    for _ in range(5):
        with tempfile.TemporaryDirectory() as folder:
            project = generate(accept({}).project, Path(folder))
            for series in shares.values():
                whole = measure(project, ["cmake", "--preset", "release", *profile]).wall
                series.append((whole, whole - _seconds_in_check(project / "trace.json")))
    for (which, series), target in zip(shares.items(), ("1.10", "1.00"), strict=True):
        with_check, without = sorted(series, key=lambda pair: pair[0] / pair[1])[2]
        report(f"{which} configure / less the check, s", with_check, without, target)


def _seconds_in_check(trace: Path) -> float:
    opened = []
    for event in json.loads(trace.read_text()):
        if event["ph"] == "B":
            opened.append(event)
        elif (start := opened.pop())["name"] == "_cuda_qt_check_toolchain":
            return float(event["ts"] - start["ts"]) / 1e6
    raise SystemExit("the toolchain check is not in the profile")


def matrix() -> None:
    def rows(count: int) -> Callable[[Path], Cost]:
        def contender(folder: Path) -> Cost:
            axes = {"project_name": [f"Demo {n}" for n in range(count // 3)]}
            axes["front_end"] = ["console", "qt", "none"]
            (folder / "spec.json").write_text(json.dumps({"axes": axes}))
            command = ["matrix", "run", "spec.json", "--stage", "render", "-o", "rows"]
            return measure(folder, [*CUDA_QT, *command])

        return contender

    few, many = race(1, rows(30), rows(300))
    report("300 rows / 30 rows, s a row", many.wall / 300, few.wall / 30, "1")
    report("300 rows / 30 rows, peak MiB", many.megabytes, few.megabytes, "1")


def long_log() -> None:
    def mebibytes(size: int) -> Callable[[Path], Cost]:
        def contender(folder: Path) -> Cost:
            line = "[{0}/9999] /usr/bin/nvcc -O3 -arch=sm_86 -c src/k{0}.cu -o build/k{0}.cu.o\n"
            filler = "".join(map(line.format, range(size * 20_000)))[: size * 2**20 - 100]
            (folder / "log").write_text(f"{filler}\nNo CUDA toolset found.\n")
            return measure(folder, [*CUDA_QT, "explain", "log"])

        return contender

    short, long = race(5, mebibytes(1), mebibytes(8))
    report("explain 8 MiB / 1 MiB, s", long.wall, short.wall, "8")


BENCHMARKS = {
    "generate": generation,
    "build": first_build,
    "check": toolchain_check,
    "matrix": matrix,
    "explain": long_log,
}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(BENCHMARKS):
        raise SystemExit(__doc__)
    for name in sys.argv[1:] or BENCHMARKS:
        BENCHMARKS[name]()
