"""The host code against NVIDIA's cudart DLL, on a Windows with no driver. MinGW compiles it."""

import pytest
from support import NO_GPU_STATUS, TOOLS, make, need, run
from support.wine import windows_path, wine

pytestmark = pytest.mark.platforms


def test_every_program_says_that_there_is_no_driver(tmp_path):
    project = make(tmp_path, sample="none")
    cuda = need(TOOLS / "cuda-windows/nvidia/cu13")
    (dll,) = cuda.rglob("cudart64_13.dll")
    (project / "skipping.cpp").write_text(
        '#include "require_gpu.h"\nint main() { return require_gpu(); }\n'
    )
    include = ["-Iinclude", "-Isrc", "-Itests", f"-isystem{cuda}/include"]
    gcc, gxx = (need(f"x86_64-w64-mingw32-{name}-posix") for name in ("gcc", "g++"))
    library = sorted(project.glob("src/*.cpp"))
    app = sorted(project.glob("app/*.cpp"))
    run(gcc, *include, "-c", "tests/boundary_test.c", "tests/require_gpu.c", cwd=project)
    built = ['-DBUILT_VERSION="0.1.0"', '-DBUILT_ARCHITECTURES="75"']
    run(gxx, *include, *built, "-c", *library, *app, "skipping.cpp", cwd=project)

    def link(name, *stems):
        objects = [f"{stem}.o" for stem in (*stems, *(source.stem for source in library))]
        run(gxx, "-static", *objects, dll, "-o", f"{name}.exe", cwd=project)
        return project / f"{name}.exe"

    beside = {"env": {"WINEPATH": windows_path(dll.parent)}}
    wine(link("boundary", "boundary_test"), **beside)
    skipped = wine(link("skipping", "skipping", "require_gpu"), status=NO_GPU_STATUS, **beside)
    assert "No kernel ran. No NVIDIA driver" in skipped.stdout

    program = link("app", *(source.stem for source in app))
    assert "No NVIDIA driver" in wine(program, status=1, **beside).stderr
    assert "13.0" in wine(program, "--version", **beside).stdout
