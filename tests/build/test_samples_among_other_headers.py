"""Each sample's window, with warnings as errors, beside headers that it does not usually meet."""

import pytest
from support import EVERYTHING, SMALL, make, need, run, toolkit
from support.samples import NO_KEYWORDS

pytestmark = [pytest.mark.full, pytest.mark.parametrize("sample", ["vecadd", "image", "stream"])]
WINDOW = SMALL | {"front_end": "qt"}


def test_every_cuda_library_and_no_qt_keywords(tmp_path, sample):
    """The libraries declare short global names, such as `half`, which a local name would shadow."""
    project = make(tmp_path, **WINDOW, sample=sample, cuda_libraries=EVERYTHING["cuda_libraries"])
    options = [f"-DCUDAToolkit_ROOT={toolkit('12.9')}", "-DGPU_DEMO_BUILD_BENCHMARKS=ON"]
    run("cmake", "--preset", "ci", *options, NO_KEYWORDS, cwd=project)
    run("cmake", "--build", "--preset", "ci", cwd=project)


def test_pixis_newest_qt(tmp_path, sample):
    project = make(tmp_path, **WINDOW, sample=sample)
    bare = {"PATH": "/usr/bin:/bin", "CMAKE_CXX_COMPILER_LAUNCHER": None}
    strict = "cmake --preset release -B build/pixi -DCMAKE_COMPILE_WARNING_AS_ERROR=ON"
    run(need("pixi"), "run", strict, cwd=project, env=bare)
    assert "100% tests passed" in run(need("pixi"), "run", "test", cwd=project, env=bare).stdout
