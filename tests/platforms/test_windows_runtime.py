"""The host code against NVIDIA's cudart DLL, on a Windows with no driver. MinGW compiles it."""

import pytest
from support import NO_GPU_STATUS, TOOLS, make, need, run
from support.wine import windows_path, wine

pytestmark = pytest.mark.platforms


def test_every_program_says_that_there_is_no_driver(tmp_path):
    project = make(tmp_path, sample="none")
    cuda = need(TOOLS / "cuda-windows/nvidia/cu13")
    (dll,) = cuda.rglob("cudart64_13.dll")
    helpers = project / "cmake/cuda-qt/testing"
    source = (helpers / "require_gpu.c.in").read_text().replace("@PROJECT_NAME@", "gpu_demo")
    (project / "require_gpu.c").write_text(source.replace("@ID@", "GPU_DEMO"))
    include = ["-Iinclude", "-Isrc", "-Itests", f"-I{helpers}", f"-isystem{cuda}/include"]
    gcc, gxx = (need(f"x86_64-w64-mingw32-{name}-posix") for name in ("gcc", "g++"))
    library = sorted(project.glob("src/*.cpp"))
    app = sorted(project.glob("app/*.cpp"))
    c_sources = ["tests/boundary_test.c", "require_gpu.c", helpers / "with_gpu.c"]
    run(gcc, *include, "-c", *c_sources, cwd=project)
    built = ['-DBUILT_VERSION="0.1.0"', '-DBUILT_ARCHITECTURES="75"']
    run(gxx, *include, *built, "-c", *library, *app, cwd=project)

    def link(name, *stems):
        objects = [f"{stem}.o" for stem in (*stems, *(source.stem for source in library))]
        run(gxx, "-static", *objects, dll, "-o", f"{name}.exe", cwd=project)
        return project / f"{name}.exe"

    beside = {"env": {"WINEPATH": windows_path(dll.parent)}}
    wine(link("boundary", "boundary_test"), **beside)
    with_gpu = link("with_gpu", "with_gpu", "require_gpu")
    skipped = wine(with_gpu, "boundary.exe", status=NO_GPU_STATUS, **beside)
    assert "No kernel ran. No NVIDIA driver" in skipped.stdout

    program = link("app", *(source.stem for source in app))
    assert "No NVIDIA driver" in wine(program, status=1, **beside).stderr
    assert "13.0" in wine(program, "--version", **beside).stdout


PRINTS_ITS_ARGUMENTS = """#include <stdio.h>
int main(int argc, char** argv) {
  for (int i = 1; i < argc; ++i) printf("[%s]\\n", argv[i]);
  return 3;
}
"""


def test_a_gpu_test_gets_its_arguments_and_gives_its_status(tmp_path):
    launcher = make(tmp_path, sample="none") / "cmake/cuda-qt/testing/with_gpu.c"
    (tmp_path / "has_gpu.c").write_text("int require_gpu(void) { return 0; }\n")
    (tmp_path / "prints.c").write_text(PRINTS_ITS_ARGUMENTS)
    gcc = need("x86_64-w64-mingw32-gcc-posix")
    run(gcc, launcher, "has_gpu.c", "-o", "with_gpu.exe", cwd=tmp_path)
    run(gcc, "prints.c", "-o", "my test.exe", cwd=tmp_path)
    arguments = ["two words", "", 'a "quote"', "C:\\my folder\\", '\\"']
    program = windows_path(tmp_path / "my test.exe")
    printed = wine(tmp_path / "with_gpu.exe", program, *arguments, status=3).stdout
    assert printed.splitlines() == [f"[{argument}]" for argument in arguments]
