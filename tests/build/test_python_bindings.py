import json
import re
import shutil
import sys
import zipfile
from pathlib import Path

import pytest
from support import (
    FIXTURES,
    HAS_GPU,
    HOSTILE_TEXT,
    SMALL,
    commit,
    cuda_qt,
    edit,
    make,
    run,
    toolkit,
)
from support.kernels import OUTER, add_outer
from support.python_package import add_scale, install, pip, run_tests

PYTHON = {**SMALL, "python_bindings": True}
MAKE_WHEEL = "cmake/cuda-qt/python/make_wheel.py"
QUICKLY = ("--no-build-isolation", "-Cbuild-dir=build")
USER_SCRIPT = """
import numpy as np, gpu_demo
a = np.ones(3, np.float32)
try:
    total: np.ndarray = gpu_demo.vecadd(a, a)
    print(total.tolist())
except gpu_demo.CudaError as error:
    print(error)
"""
SUM_OR_CAUSE = "[2.0, 2.0, 2.0]" if HAS_GPU else "No NVIDIA driver is installed"
LOADED = "print(*{line.split()[-1] for line in open('/proc/self/maps') if '.so' in line})"

pytestmark = pytest.mark.runs_kernels


def python(code, site):
    return run(sys.executable, "-c", code, env=site, cwd=site["PYTHONPATH"]).stdout


def unpack(project):
    """Installs what make_wheel.py wrote, and removes what it was built from."""
    (wheel,) = (project / "dist").iterdir()
    assert re.search(r"-manylinux_2_\d+_\w+\.whl$", wheel.name)
    shutil.rmtree(project / "build", ignore_errors=True)
    site = project.parent / "site"
    pip("install", "--no-deps", "--target", site, wheel)
    return {"PYTHONPATH": site, "LD_LIBRARY_PATH": None}


def install_quickly(project, backend):
    return install(project, *QUICKLY, env=backend)


@pytest.fixture(scope="module")
def wheel_project(tmp_path_factory, backend):
    answers = {"library_type": "shared", "cuda_runtime": "shared", "front_end": "qt"}
    folder = tmp_path_factory.mktemp("wheel")
    project = make(folder, **{**PYTHON, **answers}, description=HOSTILE_TEXT)
    run(sys.executable, project / MAKE_WHEEL, *QUICKLY, cwd=folder, env=backend)
    return project


@pytest.fixture(scope="module")
def wheel_site(wheel_project):
    return unpack(wheel_project)


def test_the_wheel_holds_the_package_alone(wheel_project):
    with zipfile.ZipFile(next(wheel_project.glob("dist/*.whl"))) as archive:
        names = archive.namelist()
        assert HOSTILE_TEXT in archive.read("gpu_demo-0.1.0.dist-info/METADATA").decode()
    folders = {"gpu_demo", "gpu_demo.libs", "gpu_demo-0.1.0.dist-info"}
    assert {name.split("/")[0] for name in names} == folders
    assert not [name for name in names if name.endswith((".h", ".a", ".cmake", ".cpp"))]


def test_the_wheel_needs_no_toolkit(wheel_site):
    loaded = map(Path, python(f"import gpu_demo; {LOADED}", wheel_site).split())
    folders = {path.parent for path in loaded if re.match("libcu|libnv", path.name)}
    assert folders == {wheel_site["PYTHONPATH"] / "gpu_demo.libs"}
    assert SUM_OR_CAUSE in python(USER_SCRIPT, wheel_site)


def test_the_wheel_passes_its_own_tests(wheel_project, wheel_site):
    assert ("10 passed" if HAS_GPU else "7 passed, 3 skipped") in run_tests(
        wheel_project, wheel_site
    )


def test_the_wheel_is_typed(wheel_site, tmp_path):
    (tmp_path / "user.py").write_text(USER_SCRIPT)
    mypy = (sys.executable, "-m", "mypy", "--strict")
    run(*mypy, "-m", "user", "-p", "gpu_demo", cwd=tmp_path, env=wheel_site)


def test_no_sample_then_blur_and_an_added_kernel(tmp_path, backend):
    project = make(tmp_path, **PYTHON, sample="none")
    commit(project)
    site = install_quickly(project, backend)
    assert "1 passed" in run_tests(project, site)
    names = "import gpu_demo; print(*sorted(gpu_demo.__all__))"
    assert python(names, site) == "CudaError device_count\n"

    cuda_qt("update", "sample=image", cwd=project)
    add_scale(project)
    add_outer(project)
    cuda_qt("add", "binding", "outer", OUTER, "--inout", "calls", cwd=project)
    shutil.rmtree(site["PYTHONPATH"])
    install_quickly(project, backend)
    assert python(names, site) == "CudaError blur device_count outer scale\n"
    tests = run_tests(project, site, "host_arrays.py", "typed_arrays.py")
    run(sys.executable, "-m", "mypy", "--strict", "-p", "gpu_demo", cwd=tmp_path, env=site)
    assert "test_scale.py::test_refuses_another_type PASSED" in tests
    assert "0 to 32] PASSED" in tests


FAILING_PACKAGE = """
class CudaError(RuntimeError):
    status = {status}
def device_count():
    raise CudaError("{text}")
"""


@pytest.mark.parametrize(
    ("status", "text", "outcome"),
    [
        (35, "No NVIDIA driver is installed.", "1 skipped"),
        (100, "The driver sees no GPU.", "1 skipped"),
        (35, "The NVIDIA driver is too old for this build.", "1 error"),
        (803, "The NVIDIA driver was updated while running.", "1 error"),
    ],
)
def test_a_broken_gpu_is_no_reason_to_skip(tmp_path, status, text, outcome):
    tests = make(tmp_path, **PYTHON) / "tests/python"
    (tests / "gpu_demo.py").write_text(FAILING_PACKAGE.format(status=status, text=text))
    (tests / "test_it.py").write_text("def test_it(gpu): pass")
    env = {"GPU_DEMO_REQUIRE_GPU": None}
    said = run(sys.executable, "-m", "pytest", "test_it.py", cwd=tests, env=env, status=None)
    assert outcome in said.stdout


@pytest.mark.full
def test_blur_in_a_shared_library(tmp_path, backend):
    project = make(tmp_path, **PYTHON, library_type="shared", sample="image")
    tests = run_tests(project, install_quickly(project, backend))
    assert ("7 passed" if HAS_GPU else "5 passed, 2 skipped") in tests


@pytest.mark.parametrize(("prompt", "arguments"), [("17.14.0", ["-GNinja"]), (None, [])])
def test_a_developer_prompt_gets_ninja(tmp_path, backend, prompt, arguments):
    code = """
import json
from scikit_build_core.settings.skbuild_read_settings import SettingsReader
print(json.dumps(SettingsReader.from_file("pyproject.toml").settings.cmake.args))
"""
    env = {**backend, "VSCMD_VER": prompt}
    printed = run(sys.executable, "-c", code, cwd=make(tmp_path, **PYTHON), env=env).stdout
    assert json.loads(printed) == arguments


@pytest.mark.full
def test_the_oldest_build_requirements_are_true(tmp_path):
    project = make(tmp_path, **PYTHON)
    add_scale(project)
    cuda_qt("add", "kernel", "kept", "const half x[n], bool y[n]", "--state", cwd=project)
    edit(project / "pyproject.toml", "core>=", "core==")
    edit(project / "pyproject.toml", "nanobind>=", "nanobind==")
    assert "test_in_place_and_into_a_part PASSED" in run_tests(
        project, install(project), "host_arrays.py"
    )


@pytest.mark.full
def test_separable_compilation(tmp_path):
    site = install(make(tmp_path, **PYTHON, separable_compilation=True))
    assert SUM_OR_CAUSE in python(USER_SCRIPT, site)


@pytest.mark.full
def test_a_wheel_holds_all_of_nvrtc_and_none_of_the_driver(tmp_path):
    answers = {"sample": "none", "library_type": "shared", "cuda_libraries": "nvrtc driver"}
    project = make(tmp_path, **PYTHON, **answers)
    shutil.copy(FIXTURES / "jit.cu", project / "kernels")
    (project / "kernels/CMakeLists.txt").write_text("cuda_qt_kernel(jit)\n")
    (driver := tmp_path / "driver").mkdir()
    shutil.copy(toolkit("12.9") / "lib/stubs/libcuda.so", driver / "libcuda.so.1")
    with_driver = {"LD_LIBRARY_PATH": driver}
    run(sys.executable, project / MAKE_WHEEL, env={**with_driver, "CUDA_PATH": toolkit("12.9")})

    site = {**unpack(project), **with_driver}
    code = "import ctypes; assert ctypes.CDLL('gpu_demo/libgpu_demo.so').gpu_demo_jit() == 0"
    loaded = map(Path, python(f"{code}; {LOADED}", site).split())
    bundled = site["PYTHONPATH"] / "gpu_demo.libs"
    found = sorted(
        (path.name[:7], path.parent) for path in loaded if re.match("libcu|libnv", path.name)
    )
    assert found == [("libcuda", driver), ("libnvrt", bundled), ("libnvrt", bundled)]
