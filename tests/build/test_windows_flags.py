"""Reads the commands that CMake would run under MSVC. Nothing here is built for Windows."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from support import FIXTURES, SMALL, TOOLS, configure, make, need, run, script, toolkit
from support.foreign_project import CHECK, make_foreign_project

CLANG_AS_CL = "--driver-mode=cl -U__clang__"
NO_CCACHE = {f"CMAKE_{language}_COMPILER_LAUNCHER": None for language in ("C", "CXX", "CUDA")}


@pytest.fixture
def simulation(tmp_path):
    folder = tmp_path / "simulation"
    shutil.copytree(need(TOOLS / "cuda-windows/nvidia/cu13"), folder / "cuda", copy_function=link)
    script(folder / "cuda/bin/nvcc", f'exec {need("nvcc")} "$@"')
    write_cl(folder, "x86_64")
    for tool in ("llvm-lib", "llvm-rc", "llvm-mt"):
        (folder / tool).symlink_to(need("llvm-ar").resolve().with_name(tool))
    return folder


def link(source, destination):
    Path(destination).symlink_to(source)


def write_cl(folder, processor, version="19.44"):
    target = f"--target={processor}-pc-windows-msvc -fms-compatibility-version={version}"
    script(folder / "cl", f'exec {need("clang")} {CLANG_AS_CL} {target} "$@"')


def simulate(project, simulation, *arguments, **options):
    toolchain = ["--toolchain", FIXTURES / "msvc/toolchain.cmake"]
    environment = NO_CCACHE | {"SIMULATION": simulation}
    return configure(project, *toolchain, *arguments, env=environment, **options)


@pytest.mark.parametrize(
    ("crt_mode", "build_type", "library_type", "crt"),
    [
        ("dynamic", "Release", "static", "MD"),
        ("dynamic", "Debug", "shared", "MDd"),
        ("static", "Release", "shared", "MT"),
        ("static", "Debug", "static", "MTd"),
    ],
)
def test_one_c_runtime_everywhere(tmp_path, simulation, crt_mode, build_type, library_type, crt):
    answers = {"crt_mode": crt_mode, "library_type": library_type, "architectures": "86"}
    project = make(tmp_path, **answers, separable_compilation=True)
    googletest = f"-DFETCHCONTENT_SOURCE_DIR_GOOGLETEST={need(Path('/usr/src/googletest'))}"
    simulate(project, simulation, f"-DCMAKE_BUILD_TYPE={build_type}", googletest)
    lines = run("ninja", "-C", project / "build/test", "-t", "commands").stdout.splitlines()

    host = [line for line in lines if line.startswith(f"{simulation}/cl ")]
    for source in ("gtest-all.cc", "boundary_test.c", "device.cpp", "main.cpp"):
        assert any(source in line for line in host)
    for line in host:
        assert re.findall(r" [-/](M[DT]d?)\b", line) == [crt], line
        assert "googletest" in line.split()[-1] or "/utf-8 /Zc:preprocessor" in line

    nvcc = [line for line in lines if "bin/nvcc" in line]
    assert len(nvcc) == 3
    assert sum("-dlink" in line for line in nvcc) == 1
    for line in nvcc:
        assert re.findall(r"-Xcompiler=-(M[DT]d?)\b", line) == [crt], line
        words = shlex.split(line.replace("\\", "/"))
        bare = [w for before, w in zip(words, words[1:]) if w[0] == "/" and "-X" not in before]  # noqa: B905, RUF007
        assert all(word.startswith(str(tmp_path)) for word in bare), line
        assert "-dlink" in line or "-Xcompiler=/utf-8 -Xcompiler=/Zc:preprocessor" in line
        assert "-dlink" in line or "-Xcompiler=/wd4505" in line  # unused statics in nvcc's stubs

    links = [line for line in lines if "/out:bin/" in line and "cudart_static" in line]
    holder = "gpu_demo.dll" if library_type == "shared" else "gpu_demo_app.exe"
    assert any(f"/out:bin/{holder}" in line for line in links)
    for line in links:
        assert ("/NODEFAULTLIB:LIBCMT" in line) == (crt != "MT"), line
        assert "stdc++" not in line


def test_the_sanitizer_is_found_in_its_own_folder(tmp_path, simulation):
    project = make(tmp_path, **SMALL)
    script(simulation / "cuda/compute-sanitizer/compute-sanitizer", "")
    simulate(project, simulation, "-DGPU_DEMO_SANITIZE=ON")
    tests = (project / "build/test/kernels/CTestTestfile.cmake").read_text()
    assert f"{simulation}/cuda/compute-sanitizer/compute-sanitizer" in tests


def msvc_refusal(tmp_path, simulation, release, answer):
    """What the check says when an nvcc of that release runs the shell command `answer`."""
    version = f'[ "$1" = --version ] && echo "release {release}" && exit'
    nvcc = script(tmp_path / "nvcc", f"{version}\n{answer}")
    options = ["-DCMAKE_SYSTEM_NAME=Windows", "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY"]
    options += [f"-DCMAKE_AR={simulation}/llvm-lib", f"-DCMAKE_RC_COMPILER={simulation}/llvm-rc"]
    environment = NO_CCACHE | {"CXX": simulation / "cl", "CUDACXX": nvcc}
    return configure(make_foreign_project(tmp_path), *options, env=environment, status=1).stderr


@pytest.mark.parametrize(
    ("msvc", "release", "words"),
    [
        ("19.50", "13.0", ["(Visual Studio 2026)", "needs CUDA 13.2", "-vcvars_ver=14.44`"]),
        ("19.16", "13.0", ["MSVC 19.16 is too old"]),
        pytest.param(
            "19.44", "12.0", ["needs CUDA 12.4", "-vcvars_ver=14.39`"], marks=pytest.mark.full
        ),
    ],
)
def test_an_msvc_that_the_toolkits_own_header_refuses(tmp_path, simulation, msvc, release, words):
    write_cl(simulation, "x86_64", msvc)
    root = simulation / "cuda" if release == "13.0" else toolkit(release) / "targets/x86_64-linux"
    preprocess = f"{simulation}/cl /E /D__CUDACC__ /TP -- {root}/include/crt/host_config.h"
    message = msvc_refusal(tmp_path, simulation, release, f"{preprocess} >/dev/null")
    assert all(word in message for word in words), message


@pytest.mark.parametrize(
    ("said", "cure"),
    [
        ("Cannot find compiler 'cl.exe' in PATH", "Fix: open the x64 Native Tools"),
        ("Could not set up the environment for Microsoft Visual Studio", "Fix: set TEMP"),
        ("Host compiler targets unsupported OS.", "Fix: unset CUDAHOSTCXX"),
    ],
)
def test_other_msvc_failures_have_their_own_cures(tmp_path, simulation, said, cure):
    message = msvc_refusal(tmp_path, simulation, "13.0", f'echo "nvcc fatal   : {said}"; exit 1')
    assert cure in message
    assert "vcvars_ver" not in message


def test_32_bit_msvc_is_refused(tmp_path, simulation):
    write_cl(simulation, "i686")
    refused = simulate(make(tmp_path, **SMALL), simulation, status=1)
    assert "32-bit MSVC" in refused.stderr


def test_mingw_is_refused(tmp_path):
    options = ["-DCMAKE_SYSTEM_NAME=Windows", "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY"]
    options += [
        f"-DCMAKE_{language}_COMPILER_TARGET=x86_64-w64-mingw32" for language in ("C", "CXX")
    ]
    compilers = {"CC": need("clang"), "CXX": need("clang++")}
    refused = configure(make(tmp_path, **SMALL), *options, env=compilers, status=1)
    assert "needs MSVC, not MinGW" in refused.stderr


@pytest.mark.parametrize(
    ("toolset", "explained"),
    [
        ([], True),  # no integration
        (["-DCMAKE_VS_PLATFORM_TOOLSET_CUDA=13.0"], True),  # CudaToolkitDir would be empty
        (["-DCMAKE_VS_PLATFORM_TOOLSET_CUDA=13.5"], False),
    ],
)
def test_visual_studio_toolkit_lookup(tmp_path, simulation, toolset, explained):
    """Runs the lookup alone, with the variables that the generator would have set."""
    lookup = f"""set(_CHECK_TOOLCHAIN OFF)
        include("{CHECK}")
        _cuda_qt_list_requests(requests ID "")
        _cuda_qt_find_nvcc(nvcc arguments ID 11.8 ${{requests}})
        message("${{nvcc}}")"""
    (tmp_path / "lookup.cmake").write_text(f"cmake_minimum_required(VERSION 3.25)\n{lookup}")
    command = ["cmake", "-DCMAKE_GENERATOR=Visual Studio 17 2022", *toolset, "-P", "lookup.cmake"]
    environment = {"CUDA_PATH_V13_5": simulation / "cuda"}
    result = run(*command, cwd=tmp_path, env=environment, status=int(explained))
    assert ("no CUDA integration" if explained else f"{simulation}/cuda/bin/nvcc") in result.stderr
