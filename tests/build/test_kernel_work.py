"""What an owner writes on the second day compiles, links and reports its errors."""

import json
import re
import shutil

import pytest
from support import (
    FIXTURES,
    HAS_GPU,
    SMALL,
    build,
    configure,
    edit,
    make,
    need,
    oldest_cmake,
    run,
    run_kernel_program,
    toolkit,
)
from support.owner import add_kernel, append, text_of

STRICT = "-DCMAKE_COMPILE_WARNING_AS_ERROR=ON"
NO_TESTS = "-DBUILD_TESTING=OFF"
BARE = SMALL | {"sample": "none"}


def write(folder, **files):
    """a_cu="..." writes a.cu."""
    for name, text in files.items():
        (folder / ".".join(name.rsplit("_", 1))).write_text(text)


def add_program(project, name, source, ending="cpp"):
    (project / f"tests/{name}.{ending}").write_text(source)
    append(project / "tests/CMakeLists.txt", f"add_test_program({name} {name}.{ending})\n")


STATUS_WITHOUT_DRIVER = """#include <cstdio>
#include "gpu_demo/scale.h"
int main() {
  float x = 2;
  const int status = gpu_demo_scale(&x, &x, 1, 3);
  std::printf("%g %s\\n", x, gpu_demo_error_advice(status));
}"""
THROWERS = """#include <vector>
#include "check.h"
#include "cuda_try.hpp"
int main() {
  using gpu_demo::guard;
  CHECK(guard([] { return 7; }) == 7);
  CHECK(guard([]() -> int { throw std::bad_alloc(); }) == cudaErrorMemoryAllocation);
  CHECK(guard([] { return std::vector<int>().at(1); }) == cudaErrorInvalidValue);
  CHECK(guard([]() -> int { throw 1; }) == cudaErrorUnknown);
}"""


@pytest.mark.runs_kernels
def test_thrust_and_its_exceptions(tmp_path):
    project = make(tmp_path, **BARE | {"architectures": "75;90" if HAS_GPU else "75"})
    add_kernel(project, "scale")
    shutil.copy(FIXTURES / "thrust_kernel.cu", project / "kernels/scale.cu")
    add_program(project, "caller", STATUS_WITHOUT_DRIVER)
    add_program(project, "throwers", THROWERS)
    programs = build(project, STRICT) / "bin"
    run_kernel_program(programs / "gpu_demo_scale_test")
    run(programs / "gpu_demo_throwers")
    expected = "6 \n" if HAS_GPU else "2 No NVIDIA driver is installed."
    assert run(programs / "gpu_demo_caller").stdout.startswith(expected)


LIBRARY_STATUSES = """#include "check.h"
#include "cuda_try.hpp"
template <typename Status>
void name(Status status) { puts(gpu_demo_error_string([&] { CUDA_TRY(status); return 0; }())); }
int main() {
  name(CUFFT_SUCCESS), name(CUFFT_INTERNAL_ERROR), name(CUBLAS_STATUS_ALLOC_FAILED);
  name(NPP_STEP_ERROR), name(NPP_NO_OPERATION_WARNING), name(cudaErrorInvalidValue);
}"""


def test_a_librarys_status_has_its_own_name(tmp_path):
    project = make(tmp_path, **BARE, cuda_libraries="cufft cublas npp")
    add_program(project, "names", LIBRARY_STATUSES)
    folder = build(project, STRICT, f"-DCUDAToolkit_ROOT={toolkit('12.9')}")
    assert run(folder / "bin/gpu_demo_names").stdout.splitlines() == [
        *("no error", "CUFFT_INTERNAL_ERROR", "CUBLAS_STATUS_ALLOC_FAILED"),
        *("NPP_STEP_ERROR", "no error", "invalid argument"),
    ]
    for foreign in ("true", "size_t{1}", "CUBLAS_OP_T"):
        (project / "tests/names.cpp").write_text(
            LIBRARY_STATUSES.replace("NPP_STEP_ERROR", foreign)
        )
        assert "inline int status_of(TheType" in run("cmake", "--build", folder, status=1).stdout


TOOL = """
add_executable(tool a.cu b.cu)
cuda_qt_target(tool)
target_link_libraries(tool PRIVATE gpu_demo)
"""
CALLS_ACROSS_FILES = """#include <cstdio>
#include "gpu_demo/scale.h"
int openmp_version();
__device__ int twice(int x);
__global__ void kernel(int* x) { *x = twice(*x); }
int main() {
  const auto lambda = [] __device__ { return MINE; };
  static_cast<void>(lambda);
  std::printf("%d\\n", openmp_version() > 0);
}"""


def test_the_owners_targets_and_dependencies(tmp_path):
    project = make(tmp_path, **BARE, separable_compilation=True)
    add_kernel(project, "scale")
    openmp = "cuda_qt_depend_on(PACKAGE OpenMP PRIVATE OpenMP::OpenMP_CXX)\n"
    append(project / "cmake/dependencies.cmake", openmp)
    append(project / "kernels/scale.cu", "int openmp_version() { return _OPENMP; }\n")
    edit(project / "cmake/settings.cmake", 'FLAGS ""', 'FLAGS "-DMINE=1;-Xptxas;-v;-Xptxas;-O2"')
    write(project, a_cu=CALLS_ACROSS_FILES, b_cu="__device__ int twice(int x) { return 2 * x; }")
    append(project / "CMakeLists.txt", TOOL)
    assert run(build(project, NO_TESTS) / "bin/tool").stdout == "1\n"


CXX_API = """#pragma once
#include <string>
#include "gpu_demo/export.h"
namespace gpu_demo {
struct GPU_DEMO_EXPORT Solver { virtual ~Solver(); std::string name() const; };
int hidden();
}"""
CXX_API_SOURCE = """#include "gpu_demo/solver.hpp"
gpu_demo::Solver::~Solver() = default;
std::string gpu_demo::Solver::name() const { return std::to_string(hidden()); }
int gpu_demo::hidden() { return 42; }"""
CXX_API_USER = """#include <cstdio>
#include <typeinfo>
#include "gpu_demo/solver.hpp"
int main() {
  std::puts(gpu_demo::Solver().name().c_str());
  return !*typeid(gpu_demo::Solver).name();
}"""


def test_a_shared_library_exports_a_cxx_api(tmp_path):
    project = make(tmp_path, **BARE, library_type="shared")
    write(project / "include/gpu_demo", solver_hpp=CXX_API)
    write(project / "kernels", solver_cu=CXX_API_SOURCE)
    append(project / "kernels/CMakeLists.txt", "cuda_qt_kernel(solver)\n")
    add_program(project, "user", CXX_API_USER)
    folder = build(project)
    assert run(folder / "bin/gpu_demo_user").stdout == "42\n"
    exported = run("nm", "-DC", "--defined-only", "-j", folder / "libgpu_demo.so").stdout
    assert all("gpu_demo" in name and "hidden" not in name for name in exported.splitlines())


IPO = "-DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON"


@pytest.mark.parametrize(
    ("separable", "cuda", "options"),
    [
        (True, None, [IPO]),
        pytest.param(True, "12.9", [IPO], marks=pytest.mark.full),
        pytest.param(False, None, [IPO], marks=pytest.mark.full),
        (True, None, ["-DCMAKE_CXX_FLAGS=-flto", "-DCMAKE_CUDA_FLAGS=-Xcompiler=-flto"]),
    ],
)
def test_link_time_optimisation(tmp_path, separable, cuda, options):
    project = make(tmp_path, **SMALL, separable_compilation=separable)
    folder = build(project, *options, *([f"-DCUDAToolkit_ROOT={toolkit(cuda)}"] if cuda else []))
    run_kernel_program(folder / "bin/gpu_demo_vecadd_test")
    if cuda:  # a whole toolkit, which can do it
        assert " -dlto " in run("ninja", "-C", folder, "-t", "commands").stdout


PARENT = """cmake_minimum_required(VERSION 3.25)
project(app LANGUAGES CXX CUDA)
add_compile_options(-pedantic)
add_subdirectory(gpu_demo)
"""


def test_a_parent_that_has_enabled_cuda(tmp_path):
    make(tmp_path, **SMALL | {"architectures": "90"})
    (tmp_path / "CMakeLists.txt").write_text(PARENT)
    assert "Architectures: 90\n" in configure(tmp_path).stdout
    chosen = configure(tmp_path, "-DGPU_DEMO_CUDA_ARCHITECTURES=86-real")
    built = run("cmake", "--build", tmp_path / "build/test")
    assert "warning" not in (chosen.text + built.text).lower()
    library = tmp_path / "build/test/gpu_demo/libgpu_demo.a"
    listing = run(toolkit("13.5") / "bin/cuobjdump", "-lelf", "-lptx", library).stdout
    assert set(re.findall(r"sm_\d+", listing)) == {"sm_86"}


def test_a_project_called_cuda_qt_holds_one_of_another_version(tmp_path):
    outer = make(tmp_path, **BARE, project_slug="cuda_qt")
    inner = make(outer, **BARE)
    edit(
        inner / "cmake/cuda-qt/kernels.cmake",
        "    set(root ",
        "    message(STATUS other)\n    set(root ",
    )
    add_kernel(outer, "ours", project_slug="cuda_qt")
    add_kernel(inner, "theirs")
    dependencies = (
        "add_subdirectory(gpu_demo)\ncuda_qt_depend_on(PACKAGE Threads PUBLIC gpu_demo)\n"
    )
    append(outer / "cmake/dependencies.cmake", dependencies + "cuda_qt_target(cuda_qt)\n")
    edit(outer / "CMakeLists.txt", "include(cmake/cuda-qt/install.cmake)\n", "")
    assert configure(outer, cmake=oldest_cmake()).stdout.count("-- other\n") == 1
    run(oldest_cmake(), "--build", outer / "build/test")
    run_kernel_program(outer / "build/test/bin/cuda_qt_ours_test")


def test_nvtx_is_only_in_the_profile_preset(tmp_path):
    project = make(tmp_path, **SMALL)
    run(need("cmake"), "--workflow", "--preset", "profile", cwd=project)
    assert "nvtx" in run("nm", project / "build/profile/libgpu_demo.a").stdout
    assert (project / "build/profile/bin/gpu_demo_vecadd_bench").exists()
    assert "nvtx" not in run("nm", build(project) / "libgpu_demo.a").stdout.lower()


def test_every_test_has_a_timeout_and_any_sanitizer(tmp_path):
    project = make(tmp_path, architectures="75", sample="none")
    add_kernel(project, "scale")
    append(project / "tests/CMakeLists.txt", "add_test(NAME mine COMMAND true)\n")

    def tests(*options):
        listing = run("ctest", "--show-only=json-v1", cwd=build(project, *options)).stdout
        return {test["name"]: test for test in json.loads(listing)["tests"]}

    plain = tests("-DGPU_DEMO_TEST_TIMEOUT=7")
    assert {"mine", "scale", "boundary"} < plain.keys()
    assert all({"name": "TIMEOUT", "value": 7} in test["properties"] for test in plain.values())
    options = ["-DGPU_DEMO_SANITIZE=ON", f"-DCOMPUTE_SANITIZER={need('true')}"]
    checked = tests(*options, "-DGPU_DEMO_SANITIZER=racecheck")
    assert "--tool=racecheck" in checked["scale"]["command"]
    assert "no tool 'leaks'" in configure(project, "-DGPU_DEMO_SANITIZER=leaks", status=1).stderr

    formatted = {name: text_of(project / name) for name in ("kernels/scale.cu", "CMakeLists.txt")}
    for name, text in formatted.items():
        (project / name).write_text(text.replace("if (", "if(").replace("  endif", "endif"))
    build(project, "-DGPU_DEMO_SANITIZE=OFF")
    run("cmake", "--build", project / "build/test", "--target", "format")
    assert {name: text_of(project / name) for name in formatted} == formatted
