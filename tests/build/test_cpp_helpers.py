"""The helpers that an owner's kernels and tests use, each in a small program that needs no GPU."""

from pathlib import Path

import pytest
from support import SMALL, make, need, run, toolkit


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    answers = SMALL | {"gtest": True, "cuda_libraries": "cusparse"}
    return make(tmp_path_factory.mktemp("helpers"), **answers)


def compile_in(project, name, code, *options, compiler="g++", status=0):
    """With CUDA's headers, and none of its libraries."""
    (project / name).write_text(code)
    folders = ["include", "src", "tests", "cmake/cuda-qt/testing"]
    cuda = toolkit("12.9") / "targets/x86_64-linux/include"
    flags = ["-Wall", "-Wextra", "-Werror", *(f"-I{each}" for each in folders), "-isystem", cuda]
    return run(need(compiler), *flags, name, *options, cwd=project, status=status)


COMPARISON = """
  const float expected[] = {1, 100, NAN, 0, INFINITY};
  const float close[] = {1.001f, 100.9f, NAN, 0.01f, INFINITY};
  const double far[] = {1.5, 103, NAN, 0, INFINITY}, lost[] = {1, NAN};
  CHECK_CLOSE(close, expected, 5, 0.01, 0.02);
  CHECK_CLOSE(far, expected, 0, 0, 0);
  puts("close enough");
  if (getenv("LOST")) CHECK_CLOSE(lost, expected, 2, 1e9, 1e9);
  CHECK_CLOSE(far, expected, 5, 0.01, 0.02);
"""
PROGRAMS = {
    "close.c": ('#include "check.h"\nint main(void) {', "gcc", ["-std=c99", "-lm"]),
    "close.cpp": ('#include "gpu_test.hpp"\nTEST(A, B) {', "g++", ["-lgtest", "-lgtest_main"]),
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_check_close_prints_the_first_and_the_worst_difference(project, name):
    start, compiler, options = PROGRAMS[name]
    compile_in(project, name, f"{start}{COMPARISON}}}", *options, "-oclose", compiler=compiler)
    said = run(project / "close", status=1).stdout
    assert f"close enough\n{name}:10: far differs from expected in 2 of 5 values" in said
    assert "first: [0] is 1.5, not 1 (off by 0.5)\n  worst: [1] is 103, not 100 (off by 3)" in said
    assert ("1 FAILED TEST" in said) == (compiler == "g++")
    assert "[1] is nan, not 100" in run(project / "close", env={"LOST": 1}, status=1).stdout


OWNED = """#include <cstdio>
#include "launch.hpp"
int destroy(int handle) { return std::printf("%d ", handle); }
int main() {
  cuda_qt::Owned<int, destroy> never_set, plan;
  plan.reset(7);
  plan.reset(0);
  std::printf("holds %d ", plan.get());
}"""


def test_owned_destroys_each_handle_once(project):
    compile_in(project, "owned.cpp", OWNED, "-oowned")
    assert run(project / "owned").stdout == "7 holds 0 0 "


FOREIGN = """#include "cuda_try.hpp"
%s TheType { ITS_SUCCESS = 5, ITS_FAILURE };
extern "C" cudaError_t cudaGetLastError() { return cudaSuccess; }
// the cure
int call(TheType status) { CUDA_TRY(status); return 0; }
int main() { return call(TheType(5)) != 0 || call(TheType(6)) != GPU_DEMO_FIRST_OWN_STATUS + 6; }
"""


@pytest.mark.parametrize("kind", ["enum", "enum class"])
def test_cuda_try_says_what_to_write_for_another_librarys_enum(project, kind):
    said = compile_in(project, "foreign.cpp", FOREIGN % kind, status=1).stderr
    cure = said.partition("write: ")[2].splitlines()[0].replace("ITS_", "TheType::ITS_")
    compile_in(project, "foreign.cpp", (FOREIGN % kind).replace("// the cure", cure), "-oforeign")
    run(project / "foreign")


def test_msvc_sees_nothing_deprecated_in_cusparse(project):
    """cusparse.h uses its own deprecated types, for which MSVC gives C4996."""

    def deprecations(header):
        code = (
            f'#include <stdexcept>\n#include <cstring>\n#define _MSC_VER 1944\n#include "{header}"'
        )
        text = compile_in(project, "sparse.cpp", code, "-E").stdout
        return text.count("will be removed in the next major release")

    assert deprecations("cuda_try.hpp") == 0 < deprecations("cusparse.h")


OLD_TEMPLATE = """#include <cuda_runtime_api.h>
template <class T>
cudaError_t cudaLaunchKernel(T*, dim3, dim3, void**, size_t, cudaStream_t) = delete;
#include "launch.hpp"
void kernel(int);
int call() { return gpu_demo::launch(kernel, {1, 1}, 3); }
"""


def test_launch_avoids_cudas_template(project):
    """Before CUDA 12.6 that template makes a function's type const, for which MSVC gives C4180."""
    compile_in(project, "launch.cpp", OLD_TEMPLATE, "-fsyntax-only")


NVTX = Path("/usr/local/cuda/include/nvtx3")
WINDOWS_H = "#ifndef NOMINMAX\n#error min and max become macros\n#endif\n"


def test_nvtx_makes_no_macros_of_min_and_max(project):
    (project / "tests/windows.h").write_text(WINDOWS_H)
    options = ["-E", "-D_WIN32", "-DGPU_DEMO_PROFILE", "-isystem", need(NVTX).parent]
    said = compile_in(project, "nvtx.cpp", "#include <nvtx3/nvToolsExt.h>", *options, status=1)
    assert "min and max become macros" in said.stderr
    compile_in(project, "nvtx.cpp", '#include "nvtx_range.hpp"', *options)


STATUS_NAME = """#include <cstdio>
#include "cmake/cuda-qt/library-statuses.hpp"
int main() { std::puts(cuda_qt_library_status_name(200001)); }
"""


@pytest.mark.parametrize("style", ["file", "LLVM", "Microsoft"])
def test_formatters_leave_the_libraries_statuses_working(tmp_path, style):
    """prettier takes .inc for a web page, and knows no .hpp."""
    project = make(tmp_path, **SMALL, cuda_libraries="cufft")
    assert not list(project.rglob("*.inc"))
    run(need("clang-format"), "-i", f"--style={style}", *project.glob("cmake/cuda-qt/*.h*"))
    compile_in(project, "name.cpp", STATUS_NAME, "-oname")
    assert run(project / "name").stdout == "CUFFT_INVALID_PLAN\n"
