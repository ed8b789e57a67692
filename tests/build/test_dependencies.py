"""cuda_qt_depend_on, with dependencies in each form that people get them."""

import re
import shutil

import pytest
from support import FIXTURES, SMALL, build, configure, make, oldest_cmake, run, run_kernel_program
from support.owner import append

full = pytest.mark.full
FETCH = (
    "include(FetchContent)\nFetchContent_Declare(zed SOURCE_DIR ${PROJECT_SOURCE_DIR}/zed)\n"
    "FetchContent_MakeAvailable(zed)\n"
)
SUBMODULE = "add_subdirectory(zed EXCLUDE_FROM_ALL)\n"
# As libtorch's package does.
IMPOSING_PACKAGE = """
set(CMAKE_CUDA_ARCHITECTURES OFF)
string(APPEND CMAKE_CUDA_FLAGS " -DONNX_NAMESPACE=onnx -gencode arch=compute_50,code=sm_50")
string(APPEND CMAKE_CUDA_FLAGS " -gencode arch=compute_80,code=sm_80 --expt-relaxed-constexpr")
add_library(torch INTERFACE IMPORTED)
"""


def depend_on_sources(project, kind, lines):
    """Zed's code warns, and it needs a library of its own. Our kernel file calls it."""
    zed = project / "zed"
    zed.mkdir()
    if kind == "INTERFACE":
        (zed / "zed.h").write_text("inline int zed() { int unused; return 42; }")
        targets = "add_library(zed INTERFACE)"
    else:
        (zed / "zed.h").write_text("int zed();")
        (zed / "zed.cpp").write_text("int deep();\nint zed() { int unused; return deep(); }")
        (zed / "deep.cpp").write_text("int answer = 42;\nint deep() { return answer; }")
        targets = (
            f"add_library(deep STATIC deep.cpp)\nadd_library(zed {kind} zed.cpp)\n"
            "target_compile_options(zed PRIVATE -Wall)\ntarget_link_libraries(zed PRIVATE deep)"
        )
    (zed / "CMakeLists.txt").write_text(
        f"{targets}\nadd_library(Zed::zed ALIAS zed)\ntarget_include_directories(zed INTERFACE .)"
    )
    append(project / "cmake/dependencies.cmake", lines)
    append(project / "kernels/vecadd.cu", "#include <zed.h>\nint use_zed() { return zed(); }\n")


@pytest.mark.runs_kernels
@pytest.mark.parametrize(
    ("kind", "source", "package", "library_type"),
    [
        ("STATIC", FETCH, "", "static"),
        pytest.param("STATIC", SUBMODULE, "PACKAGE Zed", "shared", marks=full),
        pytest.param("SHARED", FETCH, "PACKAGE Zed", "shared", marks=full),
        pytest.param("INTERFACE", SUBMODULE, "", "static", marks=full),
    ],
    ids=["static in static", "static in shared", "shared in shared", "header-only"],
)
def test_a_dependency_that_the_project_builds(tmp_path, kind, source, package, library_type):
    project = make(tmp_path, **SMALL, library_type=library_type)
    depend_on_sources(project, kind, f"{source}cuda_qt_depend_on({package} PRIVATE Zed::zed)\n")
    folder = build(project, "-DBUILD_TESTING=OFF", "-DCMAKE_COMPILE_WARNING_AS_ERROR=ON")
    run("cmake", "--install", folder, "--prefix", project / "installed")
    prefix = (project / "installed").rename(tmp_path / "moved")
    shutil.rmtree(project)
    options = ["-DCONSUMER=C", f"-DCMAKE_PREFIX_PATH={prefix}"]
    consumer = build(FIXTURES / "consumer", *options, folder=tmp_path / "consumer")
    run_kernel_program(consumer / "consumer")


@full
@pytest.mark.parametrize(
    ("kind", "scope", "cure"),
    [("STATIC", "PUBLIC", "make it PRIVATE"), ("SHARED", "PRIVATE", "build a shared library")],
)
def test_an_install_that_would_not_work_stops(tmp_path, kind, scope, cure):
    project = make(tmp_path, **SMALL)
    depend_on_sources(project, kind, f"{FETCH}cuda_qt_depend_on({scope} Zed::zed)\n")
    folder = build(project, "-DBUILD_TESTING=OFF")
    stopped = run("cmake", "--install", folder, "--prefix", tmp_path / "prefix", status=1)
    assert cure in stopped.stderr
    assert not list(tmp_path.glob("prefix/**/gpu_demo-config.cmake"))


def test_a_package_does_not_choose_the_architectures(tmp_path):
    project = make(tmp_path, **SMALL | {"architectures": "90"})
    (tmp_path / "TorchConfig.cmake").write_text(IMPOSING_PACKAGE)
    append(project / "cmake/dependencies.cmake", "cuda_qt_depend_on(PACKAGE Torch PRIVATE torch)\n")
    said = configure(project, f"-DTorch_DIR={tmp_path}").stdout
    assert "Architectures: 90\n" in said
    commands = run("ninja", "-C", project / "build/test", "-t", "commands").stdout
    assert set(re.findall(r"compute_(\d+)", commands)) == {"90"}
    assert "-DONNX_NAMESPACE=onnx" in commands

    said = configure(project, "-DCMAKE_CUDA_FLAGS=-gencode=arch=compute_80,code=sm_80").stdout
    assert re.search("Architectures: 90, and from flags: .*sm_80\n", said)


@full
@pytest.mark.runs_kernels
@pytest.mark.parametrize("is_oldest", [False, True])
def test_a_packagers_settings(tmp_path, is_oldest):
    """Nix gives whole paths for the install folders. Others have a toolchain file."""
    project = make(tmp_path, **SMALL | {"front_end": "console"}, separable_compilation=True)
    (tmp_path / "toolchain.cmake").write_text("add_link_options(-Wl,-z,relro,-z,now)")
    settings = {
        "TOOLCHAIN_FILE": tmp_path / "toolchain.cmake",
        "BUILD_TYPE": "None",
        "CXX_FLAGS": "-O2 -flto=auto -ffat-lto-objects -Wp,-D_FORTIFY_SOURCE=2",
        "INSTALL_PREFIX": tmp_path / "out",
        "INSTALL_BINDIR": tmp_path / "programs/bin",
        "INSTALL_LIBDIR": tmp_path / "libraries/lib",
        "INSTALL_INCLUDEDIR": tmp_path / "headers/include",
    }
    options = [f"-DCMAKE_{name}={value}" for name, value in settings.items()]
    cmake = oldest_cmake() if is_oldest else "cmake"
    folder = build(project, *options, "-DBUILD_SHARED_LIBS=ON", "-DBUILD_TESTING=OFF", cmake=cmake)
    run(cmake, "--install", folder)
    shutil.rmtree(project)
    assert "gpu_demo 0.1.0" in run(tmp_path / "programs/bin/gpu_demo_app", "--version").stdout
    options = ["-DCONSUMER=C", f"-DCMAKE_PREFIX_PATH={tmp_path}/libraries"]
    consumer = build(FIXTURES / "consumer", *options, folder=tmp_path / "consumer")
    run_kernel_program(consumer / "consumer")
