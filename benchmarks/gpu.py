"""Builds a project with both samples and two new kernels, and races its calls on this GPU.

Needs CUDA 12.8+; and PyTorch, CuPy, nanobind and scikit-build-core for the Python package.
"""

import importlib
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from cuda_qt_template.answers.check import accept
from cuda_qt_template.render.generate import generate

CALLS_PER_ROUND = 1000
NEW_KERNELS = {
    "unedited": "const float x[n], float y[n]",
    "gain": "const float x[n], float factor, float y[n]",
}


def project_with_both_samples(folder: Path) -> Path:
    answers = {"python_bindings": True, "front_end": "none", "gtest": False}
    project, image = (
        generate(accept({**answers, "sample": sample}).project, folder / sample)
        for sample in ("vecadd", "image")
    )
    for path in image.rglob("*blur*"):
        shutil.copy(path, project / path.relative_to(image))
    with (project / "kernels/CMakeLists.txt").open("a", encoding="utf-8") as kernels:
        kernels.write("cuda_qt_kernel(blur)\n")
    for name, signature in NEW_KERNELS.items():
        run(project, sys.executable, "-m", "cuda_qt_template", "add", "kernel", name, signature)
    return project


def run(project: Path, *command: str) -> None:
    subprocess.run(command, cwd=project, check=True, stdout=subprocess.DEVNULL)


def build_the_library(project: Path) -> None:
    run(project, "cmake", "--preset", "bench")
    run(project, "cmake", "--build", "--preset", "bench")
    nvcc = ["nvcc", "-std=c++17", "-O3", "-arch=native", "-Iinclude", "-o", "race"]
    race = Path(__file__).resolve().with_suffix(".cu")
    run(project, *nvcc, str(race), "build/bench/libgpu_demo.a")


def build_the_package(project: Path) -> None:
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation"]
    run(project, *pip, "--target", "build/site", ".")


def race_the_library(project: Path) -> None:
    for program in ("race", "build/bench/bin/gpu_demo_vecadd_bench"):
        subprocess.run([project / program], check=True)


def race_the_package(project: Path) -> None:
    sys.path.insert(0, str(project / "build/site"))
    torch, cupy, package = map(importlib.import_module, ("torch", "cupy", "gpu_demo"))

    def seconds_per_call(calls: int, *contestants: Callable[[], object]) -> list[float]:
        def one_round(call: Callable[[], object]) -> float:
            torch.cuda.synchronize()
            start = time.perf_counter()
            for _ in range(calls):
                call()
            torch.cuda.synchronize()
            return (time.perf_counter() - start) / calls

        rounds = [[one_round(call) for call in contestants] for _ in range(21)]
        return [statistics.median(times) for times in zip(*rounds, strict=True)]

    def race(name: str, *calls: Callable[[], object]) -> None:
        ours, theirs = seconds_per_call(CALLS_PER_ROUND, *calls)
        times = f"{1e6 * ours:.1f} us, PyTorch {1e6 * theirs:.1f}"
        print(f"Python, {name}: {times}: {ours / theirs:.2f} times (target: at most 1)")

    a, b, c = (torch.rand(1024, device="cuda") for _ in range(3))
    image = torch.randint(256, (16, 16, 4), dtype=torch.uint8, device="cuda")
    large, result = (torch.rand(2**28, device="cuda") for _ in range(2))
    if not torch.equal(package.vecadd(a, b), a + b) or not torch.equal(package.gain(a, 2), 2 * a):
        sys.exit("wrong sum or product")
    if not torch.equal(package.blur(image, 2).cpu(), package.blur(image.cpu(), 2)):
        sys.exit("the two blurs differ")
    if not torch.equal(package.unedited(large), large):
        sys.exit("wrong copy")

    ours, theirs = seconds_per_call(
        20, lambda: package.unedited(large, out=result), lambda: torch.mul(large, 2.0, out=result)
    )
    rates = f"{2e-9 * large.nbytes / ours:.0f} GB/s, torch.mul {2e-9 * large.nbytes / theirs:.0f}"
    print(f"A new kernel: {rates}: {theirs / ours:.3f} (target: at least 0.95)")

    race("a new kernel", lambda: package.gain(a, 2.0), lambda: torch.mul(a, 2.0))
    race("the same, out=", lambda: package.gain(a, 2.0, out=c), lambda: torch.mul(a, 2.0, out=c))
    race("vecadd", lambda: package.vecadd(a, b), lambda: torch.add(a, b))
    race("vecadd, out=", lambda: package.vecadd(a, b, out=c), lambda: torch.add(a, b, out=c))
    race("blur", lambda: package.blur(image, 2), lambda: torch.add(image, image))
    x, y = cupy.asarray(a), cupy.asarray(b)
    race("vecadd, CuPy", lambda: package.vecadd(x, y), lambda: torch.add(a, b))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        project = project_with_both_samples(Path(folder))
        for step in (build_the_library, build_the_package, race_the_library, race_the_package):
            step(project)


if __name__ == "__main__":
    main()
