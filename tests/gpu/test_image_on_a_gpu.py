"""The image sample on a real GPU. The view also needs NVIDIA's OpenGL driver."""

import pytest
from support import SMALL, build, edit, make, run
from support.samples import x_server

KERNEL = SMALL | {"sample": "image", "architectures": "native"}


def sanitize(project, tool, **options):
    run("cmake", "--preset", "sanitize", f"-DGPU_DEMO_SANITIZER={tool}", cwd=project)
    run("cmake", "--build", "--preset", "sanitize", cwd=project)
    return run("ctest", "--preset", "sanitize", "-V", "-R", "^blur$", cwd=project, **options).stdout


def test_the_kernel_is_right_and_clean(tmp_path):
    project = make(tmp_path, **KERNEL | {"front_end": "console"})
    assert "ERROR SUMMARY: 0 errors" in sanitize(project, "memcheck")
    assert "RACECHECK SUMMARY: 0 hazards" in sanitize(project, "racecheck")
    assert "verified" in run(project / "build/sanitize/bin/gpu_demo_app").stdout


def test_racecheck_catches_a_missing_barrier(tmp_path):
    project = make(tmp_path, **KERNEL)
    edit(project / "kernels/blur.cu", "  __syncthreads();\n\n  // Along", "  // Along")
    assert "Race reported" in sanitize(project, "racecheck", status=8)


@pytest.fixture(scope="module")
def window_test(tmp_path_factory):
    project = make(tmp_path_factory.mktemp("window"), **KERNEL | {"front_end": "qt"})
    return build(project) / "bin/gpu_demo_blur_window_test"


@pytest.mark.parametrize("scale", [1, 2])
@pytest.mark.parametrize(
    ("opengl", "path"), [("nvidia", "CUDA-OpenGL interop"), ("mesa", "cannot share a texture")]
)
def test_the_view_matches_the_reference(window_test, opengl, path, scale):
    with x_server() as display:
        machine = display | {"__GLX_VENDOR_LIBRARY_NAME": opengl, "QT_SCALE_FACTOR": scale}
        assert path in run(window_test, env=machine).stdout
