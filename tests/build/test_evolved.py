"""Projects build and pass their tests after `update` and `add`."""

import re
import shutil
from pathlib import Path

import pytest
from support import HAS_GPU, SMALL, build, cuda_qt, edit, make, need, run
from support.owner import (
    TYPICAL_EDITS,
    add_blur_as_the_old_readme_says,
    add_kernel,
    append,
    files_that_were,
    make_old,
    remove_the_sample_as_the_old_readme_says,
    update,
)

full = pytest.mark.full
STRICT = "-DCMAKE_COMPILE_WARNING_AS_ERROR=ON"
ARCHITECTURES = "75;90" if HAS_GPU else "75"
RESULT = "7.5\n" if HAS_GPU else "No NVIDIA driver is installed"
CALL = """#include <stdio.h>
#include "gpu/scale.h"
static int call_the_gpu(void) {
  float x = 3;
  const int status = gpu_scale(&x, &x, 1, 2.5f);
  if (status) puts(gpu_error_advice(status));
  else printf("%g\\n", x);
  return 0;
}
"""


def kernel_tests(folder):
    """The names of the GPU tests, which have all passed or, with no GPU, skipped."""
    said = run("ctest", "--test-dir", folder, "--output-on-failure").stdout
    return set(re.findall(rf"#\d+: (\w+) [.* ]+{'Passed' if HAS_GPU else 'Skipped'}", said))


def qmake(source, program=("qmake6",)):
    folder = source.parent / "qmake build"
    folder.mkdir(exist_ok=True)
    run(need(program[0]), *program[1:], source, cwd=folder)
    assert "warning" not in run("make", "-j2", cwd=folder).text.lower()
    return folder


@pytest.mark.runs_kernels
@pytest.mark.parametrize(
    ("answers", "sample_stays", "change"),
    [
        ({"qmake": True}, False, {"library_type": "shared"}),
        pytest.param({"separable_compilation": True}, True, {"front_end": "qt"}, marks=full),
        pytest.param({"front_end": "qt", "qmake": True}, True, {"cxx_standard": 20}, marks=full),
    ],
)
def test_a_project_of_the_first_release(tmp_path, answers, sample_stays, change):
    project = make_old(tmp_path, **answers)
    add_blur_as_the_old_readme_says(project)
    if not sample_stays:
        remove_the_sample_as_the_old_readme_says(project)
    edit(project / "cmake/settings.cmake", "75-real;80-real;86-real;89-real;90", ARCHITECTURES)
    for apply in TYPICAL_EDITS:
        apply(project)
    assert not files_that_were("conflict", update(project, **change))
    add_kernel(project, "scale")

    folder = build(project, STRICT, "-DGPU_DEMO_BUILD_BENCHMARKS=ON")
    assert kernel_tests(folder) & {"blur", "scale", "vecadd"} == {"blur", "scale"} | (
        {"vecadd"} if sample_stays else set()
    )
    if "qmake" in answers:
        update(project, architectures=ARCHITECTURES)
        symbols = run("nm", *qmake(project).glob("lib/libgpu_demo.*")).stdout
        assert " T gpu_demo_scale\n" in symbols
        assert " T gpu_demo_blur\n" in symbols


@pytest.mark.parametrize(
    ("start", "change"),
    [
        (SMALL, {"front_end": "console", "separable_compilation": True, "cuda_runtime": "shared"}),
        pytest.param({"front_end": "qt", "sample": "image"}, {"sample": "none"}, marks=full),
        pytest.param({"sample": "none"}, {"sample": "image", "front_end": "qt"}, marks=full),
        ({"front_end": "qt", "separable_compilation": True}, SMALL | {"sample": "none"}),
    ],
)
def test_a_change_of_mind(tmp_path, start, change):
    project = make(tmp_path, **start | {"architectures": "75"})
    add_kernel(project, "scale")
    for apply in TYPICAL_EDITS:
        apply(project)
    assert not files_that_were("conflict", update(project, **change))
    assert "scale" in kernel_tests(build(project, STRICT))


def add_library(application, *answers):
    said = cuda_qt(
        "add", "library", "gpu", f"architectures={ARCHITECTURES}", *answers, cwd=application
    )
    cuda_qt("add", "kernel", "scale", cwd=application / "gpu")
    return "".join(re.findall("(?m)^    (.*\n)", said.stdout))


@pytest.mark.runs_kernels
@pytest.mark.parametrize(
    ("language", "ending", "answers"),
    [
        ("C", "c", ["separable_compilation=yes"]),
        pytest.param("CXX", "cpp", ["library_type=shared"], marks=full),
    ],
)
def test_a_library_in_a_cmake_application(tmp_path, language, ending, answers):
    (tmp_path / f"main.{ending}").write_text(f"{CALL}int main() {{ return call_the_gpu(); }}\n")
    (tmp_path / "CMakeLists.txt").write_text(
        f"cmake_minimum_required(VERSION 3.10)\nproject(viewer {language})\n"
        f"set(CMAKE_CXX_STANDARD 11)\nadd_executable(your_program main.{ending})\n"
        "target_link_libraries(your_program m)\n"
        "install(TARGETS your_program EXPORT viewer)\ninstall(EXPORT viewer DESTINATION cmake)\n"
    )
    append(tmp_path / "CMakeLists.txt", add_library(tmp_path, "sample=none", *answers))
    assert run(build(tmp_path) / "your_program").stdout.startswith(RESULT)


@pytest.mark.runs_kernels
def test_two_libraries_in_a_qmake_application(tmp_path):
    application = tmp_path / "an application"
    application.mkdir()
    main = 'static_assert(__cplusplus == 201103, "");\nint main() { return call_the_gpu(); }\n'
    (application / "main.cpp").write_text(f'#include "more/status.h"\n{CALL}{main}')
    (application / "viewer.pro").write_text("QT = core\nCONFIG += c++11\nSOURCES = main.cpp\n")
    lines = add_library(application, "sample=none", "separable_compilation=yes")
    cuda_qt("add", "library", "more", "sample=none", cwd=application)
    append(application / "viewer.pro", f"{lines}include(more/more.pri)\n")
    assert run(qmake(application, ("qmake", "-qt=5")) / "viewer").stdout.startswith(RESULT)


@full
def test_a_library_in_an_example_of_qts(tmp_path):
    examples = need(Path("/usr/lib/x86_64-linux-gnu/qt5/examples"))
    application = shutil.copytree(examples / "widgets/widgets/imageviewer", tmp_path / "viewer")
    append(application / "imageviewer.pro", add_library(application))
    edit(application / "main.cpp", "int main(", f"{CALL}int main(")
    edit(application / "main.cpp", "app.exec()", "call_the_gpu()")
    program = qmake(application, ("qmake", "-qt=5")) / "imageviewer"
    assert run(program, "-platform", "offscreen").stdout.startswith(RESULT)
