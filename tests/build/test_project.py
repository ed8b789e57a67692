"""The generated project, built and used as its README says."""

import json
import os
import re
import tarfile
from pathlib import Path

import pytest
from support import (
    HAS_GPU,
    HOSTILE_TEXT,
    SMALL,
    build,
    configure,
    make,
    need,
    oldest_cmake,
    run,
    toolkit,
)

full = pytest.mark.full


def device_code(binary):
    listing = run(toolkit("13.5") / "bin/cuobjdump", "-lelf", "-lptx", binary).stdout
    return set(re.findall(r"(sm_\d+a?\.(?:cubin|ptx))", listing))


def test_default_project(tmp_path):
    project = make(tmp_path / "a folder 图像")
    result = run(need("cmake"), "--workflow", "--preset", "release", cwd=project)
    assert "warning" not in result.text.lower()
    assert ("No kernel ran: the GPU tests were skipped" in result.stdout) != HAS_GPU
    folder = project / "build/release"
    machine_code = {f"sm_{number}.cubin" for number in (75, 80, 86, 89, 90)}
    assert device_code(folder / "bin/gpu_demo_app") == machine_code | {"sm_90.ptx"}

    # An IDE parses this listing, so the note on skipped tests must stay out of it.
    listing = run("ctest", "--preset", "release", "-L", "gpu", "--show-only=json-v1", cwd=project)
    assert len(json.loads(listing.stdout)["tests"]) == 3
    run("ctest", "--preset", "release", "-R", "no such test", cwd=project, status=8)
    for value, required in (("ON", True), ("1", True), ("OFF", False), ("0", False)):
        environment = {"GPU_DEMO_REQUIRE_GPU": value, "CUDA_VISIBLE_DEVICES": ""}
        tests = run("ctest", "--preset", "release", cwd=project, env=environment, status=None)
        assert tests.text.count("***Failed") == (3 if required else 0)

    app = folder / "bin/gpu_demo_app"
    for bad in (["--size", "-1"], ["--size", "1e3"], ["--device"], ["--sise", "3"]):
        assert bad[0] in run(app, *bad, status=2).stderr

    assert "no work to do" in run("cmake", "--build", folder).stdout
    os.utime(project / "include/gpu_demo/vecadd.h")
    assert "vecadd.cu" in run("cmake", "--build", folder, "-t", "gpu_demo").stdout

    run("cmake", "--preset", "release", "-DGPU_DEMO_REQUIRE_GPU=ON", cwd=project)
    run("cmake", "--build", folder, "-t", "gpu_demo_vecadd_test")
    hidden = {"GPU_DEMO_REQUIRE_GPU": None, "CUDA_VISIBLE_DEVICES": ""}
    run("ctest", "--preset", "release", "-R", "^vecadd$", cwd=project, env=hidden, status=8)
    assert "vs20" not in run("cmake", "--list-presets=all", cwd=project).stdout


def test_device_code_is_exactly_what_was_asked_for(tmp_path):
    project = make(tmp_path, **SMALL | {"architectures": "compute_75, 8.6+PTX, 89-real, 90a"})
    library = build(project, "-DBUILD_TESTING=OFF") / "libgpu_demo.a"
    expected = {"sm_75.ptx", "sm_86.cubin", "sm_86.ptx", "sm_89.cubin", "sm_90a.cubin"}
    assert device_code(library) == expected


def test_settings_give_way(tmp_path):
    project = make(tmp_path, **SMALL)
    toolchain = tmp_path / "toolchain.cmake"
    toolchain.write_text("set(CMAKE_CUDA_ARCHITECTURES 89)\nset(BUILD_SHARED_LIBS ON)\n")
    summary = configure(project, "--toolchain", toolchain, "-DCMAKE_BUILD_TYPE=Debug").stdout
    assert "Architectures: 89\n" in summary
    assert "shared library" in summary
    commands = run("ninja", "-C", project / "build/test", "-t", "commands").stdout
    assert " -G " in commands
    assert "-lineinfo" not in commands


@pytest.mark.parametrize(
    ("cuda", "old_cmake", "host", "generator", "qt"),
    [
        ("12.9", True, "clang++", "Unix Makefiles", 5),
        ("13.5", False, "g++", "Ninja Multi-Config", None),
        pytest.param("12.0", True, "g++", "Ninja", None, marks=full),
        pytest.param("12.0", False, "clang++", "Ninja", None, marks=full),
        pytest.param("12.6", False, "g++", "Unix Makefiles", 6, marks=full),
        pytest.param("13.0", True, "clang++", "Ninja Multi-Config", 6, marks=full),
        pytest.param("13.5", True, "g++", "Ninja", 5, marks=full),
    ],
)
def test_toolchains(tmp_path, cuda, old_cmake, host, generator, qt):
    project = make(
        tmp_path / "a folder 图像", front_end="qt" if qt else "console", separable_compilation=True
    )
    cmake = oldest_cmake() if old_cmake else need("cmake")
    compilers = {
        "CXX": need(host),
        "CC": need(host.replace("clang++", "clang").replace("g++", "gcc")),
    }
    options = [f"-DCUDAToolkit_ROOT={toolkit(cuda)}", "-DGPU_DEMO_BUILD_BENCHMARKS=ON"]
    options += ["-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON"] if qt == 5 else []
    command = [
        cmake,
        "-G",
        generator,
        "-B",
        "build",
        "-DCMAKE_COMPILE_WARNING_AS_ERROR=ON",
        *options,
    ]
    configured = run(*command, cwd=project, env=compilers)
    assert f"Toolkit:       CUDA {cuda}" in configured.stdout
    assert f"Host compiler: {need(host)}" in configured.stdout

    built = run(cmake, "--build", "build", "--config", "Release", "-j2", cwd=project)
    assert "warning" not in (configured.text + built.text).lower()
    run(cmake.with_name("ctest"), "-C", "Release", "--no-tests=error", cwd=project / "build")
    if qt:
        app = next(path for path in project.rglob("gpu_demo_app") if path.is_file())
        assert f"libQt{qt}Widgets" in run("readelf", "-d", app).stdout


@full
def test_debians_cuda_11_8(tmp_path):
    """Run by hand, as the package installs into /usr: see docs/tested.md."""
    need(Path("/usr/lib/nvidia-cuda-toolkit"))
    project = make(tmp_path, front_end="qt", separable_compilation=True)
    debian = {"PATH": "/usr/bin:/bin", "CUDAHOSTCXX": need("g++-11")}
    result = run("cmake", "--workflow", "--preset", "release", cwd=project, env=debian)
    assert "Toolkit:       CUDA 11.8" in result.stdout
    # Its nvlink remarks on glibc's empty libdl.a and the like.
    assert not re.search("warning(?! : Skipping incompatible)", result.text, re.IGNORECASE)


def test_package_with_hostile_text(tmp_path):
    need("dpkg-shlibdeps")
    text = {"project_name": f"N {HOSTILE_TEXT}", "description": f"{HOSTILE_TEXT} ??/"}
    answers = {"front_end": "console", "library_type": "shared", "cuda_runtime": "shared"}
    project = make(tmp_path, **SMALL | answers | text, project_slug="My-Tool")
    result = run("cmake", "--workflow", "--preset", "package", cwd=project)
    assert "warning" not in result.text.lower()

    folder = project / "build/package"
    (deb,) = folder.glob("my-tool_0.1.0_*.deb")
    assert "libstdc++6" in run("dpkg-deb", "--field", deb, "Depends").stdout
    assert text["description"] in run("dpkg-deb", "--field", deb, "Description").stdout
    with tarfile.open(next(folder.glob("*.tar.gz"))) as archive:
        archive.extractall(tmp_path / "unpacked", filter="data")
    run("dpkg-deb", "--extract", deb, tmp_path / "unpacked deb")
    assert run("grep", "-rlF", project, *tmp_path.glob("unpacked*"), status=None).text == ""
    usage = run(next(tmp_path.glob("unpacked/*/bin/my_tool_app")), "--help").stdout
    assert usage.splitlines()[:2] == list(text.values())

    for component, has_headers in (("runtime", False), ("development", True)):
        prefix = tmp_path / component
        run("cmake", "--install", folder, "--component", component, "--prefix", prefix)
        assert (prefix / "include/my_tool/vecadd.h").exists() == has_headers
        assert (prefix / "bin/my_tool_app").exists() != has_headers
