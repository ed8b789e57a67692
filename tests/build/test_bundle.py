"""The `bundle` preset's archive, on a machine with no Qt and no toolkit."""

import os
import re
import shutil
import subprocess

import pytest
from support import FIXTURES, SMALL, make, need, oldest_cmake, run, toolkit
from support.bundles import append, depend_on_zed, make_root, run_in, search_paths, unpack

full = pytest.mark.full
WORKFLOW = ["--workflow", "--preset", "bundle"]
NEVER = re.compile(r"lib(cuda|nvidia-.*|GL|GLX|EGL|OpenGL|GLdispatch|c)\.so")


@pytest.fixture(scope="module")
def display():
    command = [need("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield ":" + server.stdout.readline().strip()
        server.terminate()


def qt_project(folder, **answers):
    project = make(folder, **SMALL | {"front_end": "qt"} | answers)
    shutil.copy(FIXTURES / "window/report_window.cpp", project / "app")
    append(project / "app/CMakeLists.txt", "target_sources(gpu_demo_app PRIVATE report_window.cpp)")
    return project


def check_on_a_desktop(project, root, display):
    bundle = unpack(project, make_root(root, desktop=True))
    assert not [path for path in bundle.rglob("*") if NEVER.match(path.name)]
    assert all(path.startswith("$ORIGIN") for path in search_paths(bundle))
    report = (bundle / "BUNDLE.txt").read_text()
    for library in bundle.rglob("*.so*"):
        size = -(-library.stat().st_size // 1024)
        assert f" {size}  {library.relative_to(bundle)}\n" in report

    app = bundle / "bin/gpu_demo_app"
    for platform in ("xcb", "offscreen"):
        settings = {"DISPLAY": display, "QT_QPA_PLATFORM": platform, "PICTURE": "/tmp/window.jpg"}
        shown = run_in(root, app, env=settings).stdout
        assert shown == f"platform {platform}\nletters\n"
    shutil.rmtree(root / "usr/share/fonts")  # the letters were this desktop's
    assert "no letters" in run_in(root, app, env=settings).stdout
    version = run_in(root, app, "--version").stdout
    assert re.match(
        r"gpu_demo 0.1.0\nToolkit: CUDA .+\nArchitectures: 75\nDriver: .+\nGPU: ", version
    )
    return bundle, report


def test_qt_with_cufft(tmp_path, display):
    project = qt_project(tmp_path / "a folder", cuda_libraries="cufft")
    call = "#include <cufft.h>\nint fft(int* version) { return cufftGetVersion(version); }"
    append(project / "src/status.cpp", call)
    made = run("cmake", *WORKFLOW, cwd=project, env={"CUDA_PATH": toolkit("12.9")})
    assert "warning" not in made.text.lower()

    bundle, report = check_on_a_desktop(project, tmp_path / "root", display)
    assert report in made.stderr
    assert "NVIDIA driver 525 or later" in report
    assert "No licence file" not in report
    for name in ("lib/libcufft.so.*", "lib/libnvJitLink.so.*", "plugins/xcbglintegrations/*glx*"):
        assert list(bundle.glob(name)), name
    assert list(bundle.glob("licenses/libcufft*/licenses/*"))
    assert list(bundle.glob("licenses/libqt6core*/LGPL-3"))


@full
def test_qt_5(tmp_path, display):
    project = qt_project(tmp_path)
    run("cmake", "--preset", "bundle", "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON", cwd=project)
    run("cmake", *WORKFLOW, cwd=project)
    _, report = check_on_a_desktop(project, tmp_path / "root", display)
    assert "libQt5Widgets" in report


@full
def test_from_pixi(tmp_path, display):
    project = qt_project(tmp_path, cuda_runtime="shared")
    bare = {"PATH": "/usr/bin:/bin", "CMAKE_CXX_COMPILER_LAUNCHER": None}
    made = run(need("pixi"), "run", "cmake", *WORKFLOW, cwd=project, env=bare)
    assert "CMake Warning" not in made.text
    _, report = check_on_a_desktop(project, tmp_path / "root", display)
    assert "lib/libcudart.so" in report


def test_the_owners_own_dependencies(tmp_path):
    answers = {"front_end": "console", "library_type": "shared", "cuda_runtime": "shared"}
    project = make(tmp_path, **SMALL | answers, cuda_libraries="nvrtc driver")
    zed = tmp_path / "zed"
    depend_on_zed(project, zed)
    shutil.copy(FIXTURES / "zed/tool.cpp", project / "app")
    (project / "app/driver.c").write_text("#include <cuda.h>\nint main(void) { cuInit(0); }\n")
    append(
        project / "app/CMakeLists.txt",
        "add_executable(tool tool.cpp)\nadd_executable(driver driver.c)\n"
        "target_link_libraries(tool PRIVATE gpu_demo)\n"
        "target_link_libraries(driver PRIVATE gpu_demo)\n"
        "cuda_qt_program(tool)\ncuda_qt_program(driver)",
    )
    append(project / "cmake/settings.cmake", f'set(GPU_DEMO_BUNDLE_EXTRA "{zed}/lib/libplugin.so")')
    for secret in (project / "license.dat", project / "LICENSE_KEY.txt", zed / "license.lic"):
        secret.write_text("a secret key")
    (project / "LICENSE.md").write_text("Our terms")
    append(
        project / "kernels/vecadd.cu",
        "GPU_DEMO_API const char* gpu_demo_file() { return __FILE__; }",
    )
    cmake = oldest_cmake()
    paths = [f"-DCMAKE_PREFIX_PATH={zed}", f"-DCUDAToolkit_ROOT={toolkit('12.9')}"]
    run(cmake, "--preset", "bundle", *paths, cwd=project)
    run(cmake, "--build", "--preset", "bundle", cwd=project)

    for name in ("libdeep.so", "libplugin.so"):
        hidden = (zed / "lib" / name).rename(tmp_path / "hidden")
        stopped = run(cmake.with_name("cpack"), "--preset", "bundle", cwd=project, status=1)
        assert name in stopped.stderr and "Fix:" in stopped.stderr
        assert not list(project.glob("build/bundle/*.tar.gz"))
        hidden.rename(zed / "lib" / name)

    run(cmake, *WORKFLOW, cwd=project)
    root = make_root(tmp_path / "root", desktop=False)
    bundle = unpack(project, root)
    assert run_in(root, bundle / "bin/tool").stdout == "NVRTC_SUCCESS\nzed 42\nplugin\n"
    assert "No NVIDIA driver" in run_in(root, bundle / "bin/gpu_demo_app", status=1).stderr
    assert "libcuda.so.1" in run_in(root, bundle / "bin/driver", status=127).stderr
    assert all(path.startswith("$ORIGIN") for path in search_paths(bundle))
    assert (bundle / "licenses/libzed/LICENSE").read_text() == "Zed's terms"
    assert (bundle / "LICENSE.md").exists()
    for private in ("a secret key", project):
        assert run("grep", "-rlF", private, bundle, status=None).text == ""

    symbols = run("objdump", "-T", *bundle.glob("lib/*"), *bundle.glob("bin/*")).stdout
    newest = max(map(int, re.findall(r"GLIBC_2\.(\d+)", symbols)))
    assert f"glibc 2.{newest} or later" in (bundle / "BUNDLE.txt").read_text()


@full
def test_a_library_alone_with_cublas(tmp_path):
    project = make(tmp_path, **SMALL, library_type="shared", cuda_libraries="cublas")
    call = "#include <cublas_v2.h>\nint blas(cublasHandle_t* h) { return cublasCreate(h); }"
    append(project / "src/status.cpp", call)
    run("cmake", "--preset", "bundle", f"-DCUDAToolkit_ROOT={toolkit('12.9')}", cwd=project)
    run("cmake", "--build", "--preset", "bundle", cwd=project)
    run("cmake", "--install", "build/bundle", cwd=project)
    bundle = (project / "build/bundle/unpacked").rename(tmp_path / "moved")

    assert (bundle / "include/gpu_demo/vecadd.h").exists()
    loaded = run("ldd", bundle / "lib/libgpu_demo.so", env={"LD_LIBRARY_PATH": None}).stdout
    for name in ("libcublas", "libcublasLt"):
        path = re.search(rf"{name}\.so\S* => (\S+)", loaded)[1]
        assert os.path.samefile(os.path.dirname(path), bundle / "lib")
