import os
import re

import pytest
from support import HAS_GPU, SMALL, edit, make, need, run, script, toolkit

QMAKE = {5: ["qmake", "-qt=5"], 6: ["qmake6"]}


def qmake(major, project, *arguments, **options):
    folder = project.parent / "qmake build"
    folder.mkdir(exist_ok=True)
    program, *selection = QMAKE[major]
    return folder, run(need(program), *selection, project, *arguments, cwd=folder, **options)


@pytest.mark.parametrize(
    ("major", "cuda", "answers"),
    [
        (6, None, {"front_end": "qt", "separable_compilation": True}),
        (
            5,
            "12.9",
            {"library_type": "shared", "cuda_runtime": "shared", "cuda_libraries": "nvml npp"},
        ),
        pytest.param(5, None, {"front_end": "qt", "cxx_standard": 20}, marks=pytest.mark.full),
        pytest.param(
            6,
            "12.9",
            {"library_type": "shared", "separable_compilation": True},
            marks=pytest.mark.full,
        ),
    ],
)
def test_build(tmp_path, major, cuda, answers):
    project = make(tmp_path / "a folder", architectures="75;86", qmake=True, **answers)
    folder, _ = qmake(major, project, env={"CUDA_PATH": cuda and toolkit(cuda)})
    assert "warning" not in run("make", "-j2", cwd=folder).text.lower()

    app = folder / "bin/gpu_demo_app"
    assert "Adds two vectors" in run(app, "--help").stdout
    if "front_end" not in answers:
        assert ("verified" if HAS_GPU else "No NVIDIA driver") in run(app, status=None).text
    binary = next(folder.glob("lib/*.so"), app)
    listing = run(toolkit("13.5") / "bin/cuobjdump", "-lelf", binary).stdout
    assert set(re.findall(r"sm_(\d+)", listing)) == {"75", "86"}

    assert "nvcc" not in run("make", cwd=folder).stdout
    os.utime(project / "include/gpu_demo/vecadd.h")
    assert "kernels/vecadd.cu" in run("make", "-n", cwd=folder).stdout


@pytest.mark.parametrize("major", [5, pytest.param(6, marks=pytest.mark.full)])
def test_the_files_and_the_version_are_those_of_the_cmake_build(tmp_path, major):
    project = make(tmp_path, **SMALL | {"front_end": "console"}, qmake=True, sample="none")
    files = ["kernels/gain.cu", "kernels/filters/gain.cu", "kernels/filters/b.cpp", "shared/c.cu"]
    for number, name in enumerate([*files, "kernels/old/unlisted.cu"]):
        (project / name).parent.mkdir(exist_ok=True)
        (project / name).write_text(f'extern "C" int function_{number}() {{ return 0; }}\n')
    (project / "kernels/CMakeLists.txt").write_bytes(
        b"# old/unlisted.cu (not built)\r\ncuda_qt_kernel(gain SOURCES filters/gain.cu\r\n"
        b'\t"filters/b.cpp" ${PROJECT_SOURCE_DIR}/shared/c.cu)\r\n'
        b"#[[\r\ncuda_qt_kernel(old SOURCES old/unlisted.cu)\r\n]]\r\n"
    )
    edit(project / "CMakeLists.txt", "VERSION 0.1.0", 'VERSION "2.3.4" # not VERSION 5')
    edit(project / "CMakeLists.txt", "\nproject(", "\n#[[\nproject(old VERSION 6)\n]]\nproject(")
    edit(project / "CMakeLists.txt", "(kernels)\n", "(kernels)\nproject(other VERSION 7.7)\n")
    folder, _ = qmake(major, project)
    assert "warning" not in run("make", "-j2", cwd=folder).text.lower()
    symbols = run("nm", folder / "lib/libgpu_demo.a").stdout
    assert sorted(re.findall(r"T function_(\d)", symbols)) == ["0", "1", "2", "3"]
    assert "gpu_demo 2.3.4\n" in run(folder / "bin/gpu_demo_app", "--version").stdout


def test_refusals(tmp_path):
    project = make(tmp_path, **SMALL, qmake=True, cuda_version="13.0")
    for root, message in ((tmp_path, "No nvcc was found"), (toolkit("12.9"), "too old")):
        _, result = qmake(6, project, env={"CUDA_PATH": root}, status=3)
        assert message in result.stderr
        assert "Fix: set CUDA_PATH" in result.stderr


def pretend_windows_kit(project):
    """qmake skips its compiler probes when a stash answers them."""
    (project.parent / "qmake build").mkdir()
    (project.parent / "qmake build/.qmake.stash").write_text(
        "QMAKE_CXX.QT_COMPILER_STDCXX = 199711L\nQMAKE_CXX.QMAKE_MSC_VER = 1944\n"
        "QMAKE_CXX.QMAKE_MSC_FULL_VER = 194435207\n"
        "QMAKE_CXX.COMPILER_MACROS = QT_COMPILER_STDCXX QMAKE_MSC_VER QMAKE_MSC_FULL_VER\n"
        "QMAKE_CXX.INCDIRS = /none\nQMAKE_CXX.LIBDIRS = /none\n"
    )


def test_mingw_is_refused(tmp_path):
    project = make(tmp_path, **SMALL, qmake=True)
    pretend_windows_kit(project)
    _, result = qmake(6, project, "-recursive", "-spec", "win32-g++", status=3)
    assert "needs MSVC, not MinGW" in result.stderr


@pytest.mark.parametrize(("major", "crt_mode", "crt"), [(6, "dynamic", "MD"), (5, "static", "MT")])
def test_msvc_makefile_flags(tmp_path, major, crt_mode, crt):
    """Reads the makefiles. Nothing is built for Windows."""
    project = make(tmp_path, **SMALL, qmake=True, crt_mode=crt_mode, separable_compilation=True)
    pretend_windows_kit(project)
    script(tmp_path / "cuda/bin/nvcc", "echo release 13.0, V13.0.88")
    arguments = ["-recursive", "-spec", "win32-msvc", "CONFIG+=debug_and_release"]
    folder, _ = qmake(major, project, *arguments, env={"CUDA_PATH": tmp_path / "cuda"})

    for configuration, expected, flag in (
        ("Release", crt, "-O3"),
        ("Debug", f"{crt}d", "-G"),
    ):
        makefile = (folder / f"qmake/Makefile.library.{configuration}").read_text()
        assert re.search(rf"CXXFLAGS .* -{expected} ", makefile)
        commands = [line.split() for line in makefile.splitlines() if "-gencode" in line]
        assert len(commands) == 3
        for command in commands:
            assert f"-Xcompiler=-{expected},-EHsc,-utf-8,-Zc:preprocessor" in command
            assert flag in command
