"""`cuda-qt add library` in other people's applications, with the printed lines alone."""

import re
import shutil
from pathlib import Path

import pytest
from support import HAS_GPU, build, configure, cuda_qt, edit, need, run, toolkit
from support.owner import append

full = pytest.mark.full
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
MAIN = f"{CALL}int main() {{ return call_the_gpu(); }}\n"
OWN_KERNEL = """__global__ void own_kernel() {}
extern "C" int launch_own() { own_kernel<<<1, 1>>>(); return 0; }
"""
MAIN_WITH_OWN_KERNEL = (
    f'{CALL}extern "C" int launch_own();\nint main() {{ return launch_own() + call_the_gpu(); }}\n'
)


def add_library(application, *answers):
    said = cuda_qt(
        "add", "library", "gpu", f"architectures={ARCHITECTURES}", *answers, cwd=application
    )
    cuda_qt("add", "kernel", "scale", cwd=application / "gpu")
    return "".join(re.findall("(?m)^    (.*\n)", said.stdout))


def cmake_application(folder, text, files, *answers):
    for name, code in files.items():
        (folder / name).write_text(code)
    (folder / "CMakeLists.txt").write_text(f"cmake_minimum_required(VERSION 3.10)\n{text}\n")
    append(folder / "CMakeLists.txt", add_library(folder, "sample=none", *answers))


def qmake(source, program=("qmake6",), **options):
    folder = source.parent / "qmake build"
    folder.mkdir(exist_ok=True)
    run(need(program[0]), *program[1:], source, cwd=folder, **options)
    assert "warning" not in run("make", "-j2", cwd=folder, **options).text.lower()
    return folder


@pytest.mark.runs_kernels
@pytest.mark.parametrize(
    ("language", "ending", "answers"),
    [
        ("C", "c", ["separable_compilation=yes"]),
        pytest.param("CXX", "cpp", ["library_type=shared"], marks=full),
    ],
)
def test_an_application_with_strict_settings(tmp_path, language, ending, answers):
    text = f"""project(viewer {language})
        set(CMAKE_CXX_STANDARD 11)
        set(CMAKE_CXX_FLAGS "-std=c++11 -fno-exceptions -fno-rtti -Werror -pedantic-errors")
        add_definitions(-std=gnu99 -DMINE)
        add_compile_options(-Wall -Werror -Wundef -Wp,-D_GLIBCXX_ASSERTIONS)
        add_link_options(-Wl,-z,relro,-z,now -Wl,--no-undefined)
        include_directories(.)
        file(GLOB_RECURSE sources ./*.c ./*.cpp)
        list(FILTER sources EXCLUDE REGEX CMakeFiles)
        add_executable(your_program ${{sources}})
        target_link_libraries(your_program m)
        install(TARGETS your_program EXPORT viewer)
        install(EXPORT viewer DESTINATION cmake)"""
    if language == "CXX":
        text = text.replace("gnu99", "gnu++11")
    files = {f"main.{ending}": MAIN, "cuda_try.hpp": "#error the application's own header"}
    cmake_application(tmp_path, text, files, *answers)
    folder = build(tmp_path)
    assert run(folder / "your_program").stdout.startswith(RESULT)

    run("cmake", "--install", folder, "--prefix", tmp_path / "prefix")
    libraries = {"LD_LIBRARY_PATH": tmp_path / "prefix/lib"}
    assert run(tmp_path / "prefix/bin/your_program", env=libraries).stdout.startswith(RESULT)
    cache = (folder / "CMakeCache.txt").read_text()
    leaks = "PROJECT_VERSION|CUDA_ARCHITECTURES|BUILD_TYPE|INSTALL_LIBDIR"
    assert not re.findall(rf"(?m)^(?:CMAKE_(?:{leaks})|BUILD_\w+):\w+=.+", cache)


@pytest.mark.runs_kernels
@pytest.mark.parametrize(
    ("kind", "ours"),
    [
        ("SHARED", "static"),
        pytest.param("SHARED", "shared", marks=full),
        pytest.param("STATIC", "static", marks=full),
    ],
)
def test_an_exported_library_that_links_without_a_keyword(tmp_path, kind, ours):
    text = f"""project(viewer CXX)
        add_library(your_program {kind} core.cpp)
        target_link_libraries(your_program m)
        export(TARGETS your_program FILE viewer.cmake)
        install(TARGETS your_program EXPORT viewer)
        install(EXPORT viewer DESTINATION cmake)
        add_executable(viewer main.cpp)
        target_link_libraries(viewer your_program)"""
    files = {
        "core.cpp": f"{CALL}int core() {{ return call_the_gpu(); }}",
        "main.cpp": "int core();\nint main() { return core(); }",
    }
    cmake_application(tmp_path, text, files, f"library_type={ours}")
    assert run(build(tmp_path) / "viewer").stdout.startswith(RESULT)


@full
@pytest.mark.runs_kernels
@pytest.mark.parametrize(
    "settings",
    [
        "set(CMAKE_CUDA_ARCHITECTURES OFF)\nenable_language(CUDA)\nset(CMAKE_CUDA_STANDARD 14)\n"
        'set(CMAKE_CUDA_FLAGS "-std=c++14 -arch=sm_75 -Werror all-warnings")',
        "set(CMAKE_CUDA_ARCHITECTURES 75)\nenable_language(CUDA)\n"
        "set(CMAKE_CUDA_SEPARABLE_COMPILATION ON)\nset(CMAKE_CUDA_RUNTIME_LIBRARY Shared)",
    ],
    ids=["by flags", "by variables"],
)
def test_a_cmake_application_with_kernels(tmp_path, settings):
    text = f"project(viewer CXX)\n{settings}\nadd_executable(your_program main.cpp own.cu)"
    cmake_application(tmp_path, text, {"main.cpp": MAIN_WITH_OWN_KERNEL, "own.cu": OWN_KERNEL})
    assert run(build(tmp_path) / "your_program").stdout.startswith(RESULT)


@full
@pytest.mark.skipif(HAS_GPU, reason="runs no kernel")
def test_architectures_when_the_application_has_chosen_none(tmp_path):
    """The library keeps its own, whether CUDA is enabled before it or after it."""
    text = "project(viewer CXX CUDA)\nadd_executable(your_program main.cpp own.cu)"
    cmake_application(tmp_path, text, {"main.cpp": MAIN_WITH_OWN_KERNEL, "own.cu": OWN_KERNEL})
    edit(tmp_path / "CMakeLists.txt", "VERSION 3.10", "VERSION 3.25")
    edit(tmp_path / "gpu/cmake/settings.cmake", '"75"', "86")
    assert "Architectures: 86\n" in configure(tmp_path).stdout
    assert "Architectures: 75\n" in configure(tmp_path, "-DCMAKE_CUDA_ARCHITECTURES=75").stdout

    edit(tmp_path / "CMakeLists.txt", "CXX CUDA", "CXX")
    append(tmp_path / "CMakeLists.txt", "enable_language(CUDA)\nadd_library(later own.cu)\n")
    assert "Architectures: 86\n" in configure(tmp_path, build=tmp_path / "later").stdout


@full
def test_the_toolkit_of_the_old_find_module_is_used(tmp_path):
    text = "project(viewer CXX)\nfind_package(CUDA REQUIRED)\nadd_executable(your_program main.cpp)"
    cmake_application(tmp_path, text, {"main.cpp": MAIN})
    said = configure(tmp_path, f"-DCUDA_TOOLKIT_ROOT_DIR={toolkit('13.0')}").stdout
    assert "Toolkit:       CUDA 13.0" in said


@pytest.mark.skipif(HAS_GPU, reason="its toolkit may be too new for the driver")
def test_a_qmake_application_with_its_own_nvcc_rule(tmp_path):
    application = tmp_path / "application"
    application.mkdir()
    (application / "main.cpp").write_text(MAIN_WITH_OWN_KERNEL)
    (application / "own.cu").write_text(OWN_KERNEL)
    (application / "viewer.pro").write_text(
        f"""CONFIG -= qt
        SOURCES = main.cpp
        DEFINES += TITLE=\\\\\\"a,b\\\\\\"
        CUDA_DIR = {toolkit("13.5")}
        CUDA_SOURCES = own.cu
        CUDA_FLAGS = -arch=sm_75
        LIBS += -L$$CUDA_DIR/lib64 -lcudart
        QMAKE_RPATHDIR += $$CUDA_DIR/lib64
        cuda.input = CUDA_SOURCES
        cuda.output = ${{QMAKE_FILE_BASE}}.o
        cuda.commands = $$CUDA_DIR/bin/nvcc $$CUDA_FLAGS -c $$PWD/own.cu -o ${{QMAKE_FILE_OUT}}
        QMAKE_EXTRA_COMPILERS += cuda
        defineReplace(state) {{
            names = $$enumerate_vars()
            names -= 1 ARGS ARGC before after
            names -= INCLUDEPATH DEPENDPATH LIBS QMAKE_EXTRA_COMPILERS QMAKE_INTERNAL_INCLUDED_FILES
            names -= $$find(names, ^cuda_qt_)
            names = $$sorted(names)
            for(name, names): !isEmpty($$name): state += "$$name=$$eval($$name)"
            return($$state)
        }}
        before = $$state()
        """
    )
    lines = add_library(application, "sample=none")
    check = 'after = $$state()\nafter -= $$before\n!isEmpty(after): error("Changed: $$after")\n'
    append(application / "viewer.pro", lines + check)
    folder = qmake(application, env={"CUDA_PATH": tmp_path / "another toolkit"})
    assert run(folder / "viewer").stdout.startswith(RESULT)


@pytest.mark.runs_kernels
def test_two_libraries_in_a_qmake_application(tmp_path):
    application = tmp_path / "an application"
    application.mkdir()
    main = 'static_assert(__cplusplus == 201103, "");\nint main() { return call_the_gpu(); }\n'
    (application / "main.cpp").write_text(f'#include "more/status.h"\n{CALL}{main}')
    (application / "viewer.pro").write_text(
        "QT = core\nCONFIG += c++11\nSOURCES = $$files(*.cpp, true)\n"
    )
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
