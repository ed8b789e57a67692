"""An owner's kernel beside the sample, run for real."""

import shutil

import pytest
from support import EVERYTHING, FIXTURES, SMALL, build, edit, make, run
from support.owner import add_kernel, append

AFTER_A_HANDLED_FAILURE = """#include "gpu_demo/scale.h"
#include "gpu_demo/vecadd.h"
#include "check.h"
#include "device_buffer.hpp"
int main() {
  float x = 2;
  gpu_demo::DeviceBuffer<float> on_gpu;
  CHECK_STATUS(on_gpu.allocate(1));
  CHECK_STATUS(on_gpu.upload(&x));
  void* too_much = nullptr;
  CHECK(cudaMalloc(&too_much, size_t{1} << 50) == cudaErrorMemoryAllocation);
  CHECK_STATUS(gpu_demo_vecadd_device(on_gpu.data(), on_gpu.data(), on_gpu.data(), 1, nullptr));
  CHECK_STATUS(on_gpu.download(&x));
  CHECK(cudaMalloc(&too_much, size_t{1} << 50) == cudaErrorMemoryAllocation);
  CHECK_STATUS(gpu_demo_scale(&x, &x, 1, 3));
  CHECK(x == 12);
  CHECK(gpu_demo_scale(&x, &x, size_t{1} << 48, 3) == cudaErrorMemoryAllocation);
}"""


def with_thrust(parent, **answers):
    project = make(parent, **answers)
    add_kernel(project, "scale")
    shutil.copy(FIXTURES / "thrust_kernel.cu", project / "kernels/scale.cu")
    return project


def workflow(project, preset, **options):
    required = {"GPU_DEMO_REQUIRE_GPU": "ON"}
    return run("cmake", "--workflow", "--preset", preset, cwd=project, env=required, **options)


@pytest.mark.parametrize(
    "answers",
    [{}, {"front_end": "qt"}, {"cuda_libraries": EVERYTHING["cuda_libraries"]}],
    ids=["default", "window", "libraries"],
)
@pytest.mark.parametrize("preset", ["release", "sanitize"])
def test_thrust(tmp_path, answers, preset):
    assert " scale ." in workflow(with_thrust(tmp_path, **answers), preset).stdout


def test_an_earlier_failure_is_not_reported_again(tmp_path):
    project = with_thrust(tmp_path, **SMALL)
    (project / "tests/caller.cpp").write_text(AFTER_A_HANDLED_FAILURE)
    append(project / "tests/CMakeLists.txt", "add_test_program(caller caller.cpp)\n")
    run(build(project) / "bin/gpu_demo_caller")


def test_the_other_sanitizers(tmp_path):
    project = make(tmp_path, **SMALL)
    add_kernel(project, "scale")
    for tool in ("racecheck", "synccheck", "initcheck"):
        run("cmake", "--preset", "sanitize", f"-DGPU_DEMO_SANITIZER={tool}", cwd=project)
        workflow(project, "sanitize")
    edit(project / "kernels/scale.cu", "CUDA_TRY(values.upload(in));", "")
    assert "Uninitialized __global__" in workflow(project, "sanitize", status=8).stdout
