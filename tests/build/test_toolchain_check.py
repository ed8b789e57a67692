"""Each broken set-up stops with a cause and a cure, and the cure works in the same folder."""

import os
import re
import shutil
from pathlib import Path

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
    script,
    too_new_gcc,
    toolkit,
)
from support.foreign_project import make_foreign_project

from cuda_qt_template.explain.diagnosis import explain
from cuda_qt_template.explain.logs import Log


@pytest.fixture
def project(tmp_path):
    return make(tmp_path, **SMALL)


def stopped(project, *arguments, **options):
    message = configure(project, *arguments, status=1, **options).stderr
    assert "Fix: " in message
    assert message.count("CMake Error") == 1
    assert len(message.splitlines()) < 20
    assert explain(Log(message)), message
    return message


def linked_toolkit(root):
    """A toolkit that a test may damage. nvcc looks for its parts beside its real path."""
    shutil.copytree(toolkit("13.5"), root, copy_function=os.symlink)
    (root / "bin/nvcc").unlink()
    shutil.copy(toolkit("13.5") / "bin/nvcc", root / "bin")
    return root


@pytest.fixture
def foreign(tmp_path):
    return make_foreign_project(tmp_path)


def test_no_nvcc(project, tmp_path):
    assert "No nvcc was found at" in stopped(project, env={"CUDA_PATH": tmp_path})
    hidden = ["-DCMAKE_FIND_ROOT_PATH=/nowhere", "-DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=ONLY"]
    assert "No nvcc was found on PATH" in stopped(project, *hidden)
    summary = configure(project, env={"CUDAToolkit_ROOT": toolkit("12.9")}).stdout
    assert "Toolkit:       CUDA 12.9" in summary


def test_a_program_that_is_not_nvcc(project, tmp_path):
    impostor = script(tmp_path / "nvcc", "echo hello")
    assert "does not answer like one" in stopped(project, env={"CUDACXX": impostor})


def test_toolkit_too_old_then_changed(tmp_path):
    project = make(tmp_path, **SMALL, cuda_version="13.0")
    assert "too old: this project needs 13.0" in stopped(
        project, env={"CUDA_PATH": toolkit("12.9")}
    )
    both = {"CUDA_PATH": toolkit("12.9"), "CUDACXX": toolkit("13.5") / "bin/nvcc"}
    assert "CUDA 13.5" in configure(project, env=both).stdout
    assert "CUDA 13.5" in configure(project, env={"CUDA_PATH": toolkit("12.9")}).stdout

    other = toolkit("12.9") / "targets/x86_64-linux/../../bin/nvcc"
    script(tmp_path / "wrapper/nvcc", f'exec {other} "$@"')
    assert "--fresh" in stopped(project, env={"CUDACXX": tmp_path / "wrapper/nvcc"})
    assert "--fresh" in stopped(project, f"-DCMAKE_CUDA_COMPILER={tmp_path}/wrapper/nvcc")


def test_a_ptxas_from_another_toolkit(project, tmp_path):
    # As in Debian's package, nvcc's own folder has no ptxas.
    root = linked_toolkit(tmp_path / "cuda")
    (tmp_path / "own").mkdir()
    (root / "bin/ptxas").rename(tmp_path / "own/ptxas")

    def first_on_path(folder):
        return {"CUDA_PATH": root, "PATH": f"{folder}:{os.environ['PATH']}"}

    assert "ptxas, from CUDA 12.9" in stopped(project, env=first_on_path(toolkit("12.9") / "bin"))
    assert "CUDA 13.5" in configure(project, env=first_on_path(tmp_path / "own")).stdout


def test_a_distributions_toolkit_beside_the_chosen_one(project, tmp_path):
    other = f"-DCMAKE_SYSTEM_PREFIX_PATH={toolkit('12.9')}/targets/x86_64-linux"
    chosen = {"CUDACXX": toolkit("13.5") / "bin/nvcc"}
    folder = build(project, other, env=chosen)
    run("cmake", "--install", folder, "--prefix", tmp_path / "prefix")
    options = ["-DCONSUMER=CUDA", f"-DCMAKE_PREFIX_PATH={tmp_path}/prefix", other]
    build(FIXTURES / "consumer", *options, folder=tmp_path / "consumer", env=chosen)

    with_cufft = make(tmp_path / "cufft", **SMALL, cuda_libraries="cufft")
    assert "lacks CUDA::cufft" in stopped(with_cufft, other, env=chosen)


def test_architectures(project):
    root = f"-DCUDAToolkit_ROOT={toolkit('13.5')}"
    removed = stopped(project, root, env={"CUDAARCHS": "61"})
    assert "compute_61" in removed
    assert "choose from 75 80 86" in removed
    assert "CMake rejects the architecture '8.6'" in stopped(project, env={"CUDAARCHS": "8.6"})
    assert "same GPU code" in stopped(project, env={"CUDAARCHS": "100;100f"})
    assert "Architectures: 86\n" in configure(project, env={"CUDAARCHS": "86"}).stdout
    assert "compute_999" in stopped(project, "-DCMAKE_CUDA_ARCHITECTURES=999")
    assert "Architectures: 90a\n" in configure(project, "-DCMAKE_CUDA_ARCHITECTURES=90a").stdout


@pytest.mark.skipif(HAS_GPU, reason="needs a machine with no GPU")
def test_native_without_a_gpu(project):
    result = run("cmake", "--preset", "native", cwd=project, env={"CUDAARCHS": "86"}, status=1)
    assert "finds no GPU" in result.stderr


def test_what_an_old_cmake_cannot_do(project):
    old = {"cmake": oldest_cmake(), "env": {"CUDA_PATH": toolkit("12.9")}}
    assert "rejects the architecture suffix f" in stopped(
        project, "-DCMAKE_CUDA_ARCHITECTURES=100f", **old
    )
    assert "cannot do C++20" in stopped(project, "-DCMAKE_CUDA_STANDARD=20", **old)


def test_a_standard_that_nvcc_cannot_do(project):
    for version in ("12.9", "13.5"):  # 13.5 knows C++23, but would ignore it with an old GCC
        if version == "13.5" and int(run("c++", "-dumpversion").stdout.split(".")[0]) > 12:
            continue
        message = stopped(project, "-DCMAKE_CUDA_STANDARD=23", env={"CUDA_PATH": toolkit(version)})
        assert f"CUDA {version} cannot do C++23" in message


def test_host_compiler_too_new(project):
    environment = {"CUDA_PATH": toolkit("12.9"), "CUDAHOSTCXX": too_new_gcc()}
    message = stopped(project, env=environment)
    assert "CUDAHOSTCXX=g++-14" in message
    assert "allow-unsupported" not in message
    summary = configure(project, env=environment | {"CUDAHOSTCXX": need("g++")}).stdout
    assert f"Host compiler: {need('g++')}" in summary


@pytest.mark.parametrize(
    ("argument", "variable", "value", "named"),
    [
        ("-DCMAKE_CUDA_FLAGS=-O2 arch=sm_90", "", "", ["'arch=sm_90'", "CMAKE_CUDA_FLAGS"]),
        ("-DCMAKE_CUDA_FLAGS=-O2;-G", "", "", ["must be one string"]),
        ("-DTHEIRS_CUDA_FLAGS=-O2;--use-fastmath", "", "", ["'--use-fastmath'", "THEIRS_CUDA"]),
        ("", "CUDAFLAGS", "-Xcompiler=/W4", ["'-Xcompiler=/W4'", "CUDAFLAGS"]),
        ("", "NVCC_APPEND_FLAGS", "-arch=sm_9", ["rejects NVCC_APPEND_FLAGS"]),
        ("", "CUDACXX", "nvcc -maxrregcount=many", ["'-maxrregcount=many'", "in CUDACXX"]),
    ],
)
def test_a_bad_flag_is_not_the_host_compilers_fault(foreign, argument, variable, value, named):
    message = stopped(foreign, *filter(None, [argument]), env={variable: value} if value else {})
    assert all(words in message for words in named), message
    assert "host compiler" not in message


@pytest.mark.parametrize("missing", ["cuda_runtime.h", "crt/host_config.h"])
def test_nor_is_a_damaged_toolkit(foreign, tmp_path, missing):
    root = linked_toolkit(tmp_path / "cuda")
    (root / "include" / missing).unlink()
    message = stopped(foreign, env={"CUDA_PATH": root})
    assert missing in message
    assert "reinstall the toolkit" in message
    assert "host compiler" not in message


def test_a_host_compiler_that_is_not_there(foreign):
    message = stopped(foreign, env={"CUDAHOSTCXX": "g++-99"})
    assert "cannot run the host compiler g++-99" in message


@pytest.mark.parametrize(("folder", "character"), [("it's", "'"), ("a,b", ",")])
def test_a_folder_that_nvcc_cannot_work_in(tmp_path, folder, character):
    project = make(tmp_path / folder, **SMALL)
    assert f"the character {character} in the path" in stopped(project)
    assert "rename or move" in stopped(project, build=tmp_path / "elsewhere")


def test_the_check_works_alone(foreign):
    environment = {"CUDAToolkit_ROOT": toolkit("12.9"), "CUDAHOSTCXX": too_new_gcc()}
    assert "CUDAHOSTCXX=g++-14" in stopped(foreign, env=environment)
    folder = build(foreign, env=environment | {"CUDAHOSTCXX": None})
    assert run(folder / "theirs").stdout == "12090\n"


def test_the_check_can_be_turned_off(tmp_path):
    project = make(tmp_path, **SMALL, cuda_version="13.0")
    older = {"CUDACXX": toolkit("12.9") / "bin/nvcc"}
    assert "too old" in stopped(project, env=older)
    assert "CUDA 12.9" in configure(project, "-DGPU_DEMO_CHECK_TOOLCHAIN=OFF", env=older).stdout


def test_compilers_named_as_people_name_them(project):
    need("ccache")
    environment = {"CXX": "ccache g++", "CUDACXX": "nvcc -DMY_FLAG"}
    configure(project, env=environment)
    commands = run("ninja", "-C", project / "build/test", "-t", "commands").stdout
    assert re.search(r"nvcc +-DMY_FLAG .*-ccbin=\S*g\+\+", commands)
    assert "--fresh" in stopped(project, env={"CUDAHOSTCXX": "clang++"})
    configure(project, "--fresh", "-DCMAKE_CUDA_COMPILER=nvcc")
    configure(project, "-DCMAKE_CUDA_COMPILER=nvcc")


def test_clash_with_a_new_glibc(project, tmp_path):
    glibc = tmp_path / "glibc_2_41.h"
    glibc.write_text(
        "#include <features.h>\n#undef __GLIBC_MINOR__\n#define __GLIBC_MINOR__ 41\n"
        'extern "C" double cospi(double) noexcept(true);\n'
    )
    environment = {"CUDA_PATH": toolkit("12.9"), "NVCC_APPEND_FLAGS": f"-include {glibc}"}
    assert "clashes with this system's glibc" in stopped(project, env=environment)


def test_a_host_compiler_from_conda_is_left_alone(project):
    environment = {"NVCC_PREPEND_FLAGS": f"-ccbin={need('g++')}"}
    configure(project, env=environment)
    built = run("cmake", "--build", project / "build/test", "-t", "gpu_demo", env=environment)
    assert "warning" not in built.text


def test_no_qt(tmp_path):
    project = make(tmp_path, **SMALL | {"front_end": "qt"})
    hidden = [f"-DCMAKE_DISABLE_FIND_PACKAGE_Qt{major}=ON" for major in (5, 6)]
    assert "No Qt was found" in stopped(project, *hidden)


def test_googletest_download(tmp_path):
    project = make(tmp_path, **SMALL | {"gtest": True})
    module = project / "cmake/cuda-qt/googletest.cmake"
    edit(
        module,
        "https://github.com/google/googletest/releases/download/v1.17.0",
        f"file://{tmp_path}",
    )
    assert "GTest_ROOT" in stopped(project, "-DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON")

    # With an archive at that address, and its hash pinned, it is unpacked and used.
    sources = need(Path("/usr/src/googletest"))
    archive = shutil.make_archive(
        tmp_path / "googletest-1.17.0", "gztar", sources.parent, sources.name
    )
    assert "downloading it failed" in stopped(project)
    pinned = module.read_text().split("set(sha256 ")[1][:64]
    edit(module, pinned, run("sha256sum", archive).stdout[:64])
    configure(project)
    assert "gtest-all.cc" in run("ninja", "-C", project / "build/test", "-t", "commands").stdout


def test_a_second_configure_asks_nvcc_nothing(project, tmp_path):
    log = tmp_path / "calls"
    nvcc = script(tmp_path / "bin/nvcc", f'echo "$@" >> {log}; exec {need("nvcc")} "$@"')
    configure(project, env={"CUDACXX": nvcc})
    assert "probe.cu" in log.read_text()
    log.write_text("")
    configure(project, env={"CUDACXX": nvcc})
    assert log.read_text() == ""
