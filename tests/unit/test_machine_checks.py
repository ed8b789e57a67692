"""The doctor's verdicts and cures, on machines that are described and not real."""

import errno
import os
import re
import shutil
from pathlib import Path

import pytest
from support import make

from cuda_qt_template.doctor import examination, machine_checks, platform_checks, probe, tree_checks
from cuda_qt_template.doctor.tree import read_tree
from cuda_qt_template.host import machine, shell
from cuda_qt_template.host.processes import Answer
from cuda_qt_template.host.system import System

HEALTHY = {
    "nvcc": "release 13.2, V13.2.51",
    "c++": "#define __GNUC__ 12",
    "cl": "C/C++ Optimizing Compiler Version 19.44.35207 for x64",
    "cmake": "cmake version 3.25.0",
    "ninja": "1.10.0",
    "probe": "driver 0",
}
UBUNTU = ("ubuntu", "debian")


def smi(cuda, listing, names=""):
    def answer(arguments):
        if "compute_cap" in arguments:
            return listing
        return names if arguments else f"| CUDA Version: {cuda} |"

    return {"nvidia-smi": answer}


@pytest.fixture
def examine(monkeypatch, tmp_path):
    """Takes what each program answers; None for one that is not installed."""

    def examine(tree=None, kinds=UBUNTU, programs=(), **environment):
        says = {name: said for name, said in (HEALTHY | dict(programs)).items() if said is not None}

        def which(name, path=None):
            is_there = name in says and path in (None, says.get(f"{name} in", "second"))
            return name if is_there else None

        def ask(program, *arguments, **_):
            said = says[Path(program).stem]
            if str(arguments[-1:]).count("probe.exe"):
                Path(arguments[-1]).touch()
            said = said(" ".join(arguments)) if callable(said) else said
            return said if isinstance(said, Answer) else Answer(said, "")

        toolkits = [(tmp_path / f"bin/{name}", "PATH") for name in says if name.startswith("nvcc")]
        monkeypatch.setattr(machine, "_candidates", lambda: toolkits)
        monkeypatch.setattr(machine, "qt_versions", lambda: says.get("qt", []))
        monkeypatch.setattr(shutil, "which", which)
        monkeypatch.setattr(shell, "ON_WINDOWS", "windows" in kinds)
        monkeypatch.setattr("platform.machine", lambda: "x86_64")
        for module in (machine, machine_checks, platform_checks, probe, tree_checks):
            monkeypatch.setattr(module, "ask", ask)
        for name in ("CC", "CXX", "CONDA_PREFIX", "CUDA_VISIBLE_DEVICES", "NVCC_PREPEND_FLAGS"):
            monkeypatch.delenv(name, raising=False)
        host = {"NVCC_CCBIN": "cl" if "windows" in kinds else "c++"}
        for name, value in ({"PATH": f"first{os.pathsep}second"} | host | environment).items():
            monkeypatch.setenv(name, value)
        checks = examination.examine(tree and read_tree(tree), System(kinds, tmp_path))
        assert all(bool(check.fix) == (check.status != "ok") for check in checks)
        return "\n".join(f"{c.status} {c.check}: {c.detail} -> {c.fix}" for c in checks)

    return examine


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return make(tmp_path_factory.mktemp("project"), front_end="qt", cuda_libraries="cufft")


def test_a_healthy_machine(examine, project):
    report = examine(project, programs=smi("13.2", "RTX 4090, 8.9") | {"qt": ["6.4", "5.12"]})
    assert {line.split()[0] for line in report.splitlines()} == {"ok"}
    assert "ok qt: Qt 6.4 ->" in report
    assert "RTX 4090, compute capability 8.9 ->" in report


@pytest.mark.parametrize(
    ("driver", "gpu", "said"),
    [
        ("12.9", "RTX 4090, 8.9", "error driver: too old.*needs driver 580"),
        ("13.0", "RTX 4090, 8.9", "ok driver: runs CUDA up to 13.0"),
        ("14.0", "RTX 4090, 8.9", "ok driver"),
        ("13.0", "RTX 4090, 8.9", "ok architectures: RTX 4090 runs the project's machine code"),
        ("13.2", "T4, 7.5", "ok gpu: T4"),
        ("13.2", "GTX 1080, 6.1", "has no code for GTX 1080"),
        ("13.2", "GTX 1080, 6.1", "too old for CUDA 13.2 -> cmake --preset.*CUDA 11.8 to 12.9"),
        ("13.2", "GTX 680, 3.0", "too old for CUDA 13.2 -> use a GPU"),
        ("13.0", "RTX 5090, 12.0", "(?m)a CUDA 13.0 driver cannot compile.*ARCHITECTURES=120$"),
        ("13.2", "RTX 5090, 12.0", "ok architectures: RTX 5090 runs the project's PTX"),
    ],
)
def test_drivers_and_gpus(examine, project, driver, gpu, said):
    assert re.search(said, examine(project, programs=smi(driver, gpu)))


@pytest.mark.parametrize(
    ("programs", "said"),
    [
        ({"nvcc": None}, "error toolkit: no CUDA toolkit.*install CUDA 11.8 or later.*pixi run"),
        ({"nvcc": "release 11.7"}, "error toolkit: .*need 11.8"),
        ({"nvcc": "release 11.8", "c++": "#define __GNUC__ 11"}, "ok toolkit(?s:.*)ok host"),
        ({"nvcc": "?", "nvcc2": "release 12.6"}, 'error toolkit.*export CUDACXX=".*nvcc2"'),
        ({"nvcc2": Answer("release 12.6", "exited with 1")}, "warning other toolkit"),
        ({"c++": "#define __GNUC__ 16"}, "error host compiler.*apt-get install g..-15 "),
        ({"c++": "#define __GNUC__ 16", "g++-9": ""}, "up to 15 -> export CUDAHOSTCXX=g..-9"),
        ({"c++": "#define __GNUC__ 17", "nvcc": "release 13.5"}, "error host compiler"),
        ({"c++": "#define __GNUC__ 17", "nvcc": "release 14.0"}, "warning host compiler"),
        ({"c++": "#define __GNUC__ 4\n#define __clang_major__ 22"}, "takes clang up to 21"),
        ({"cmake": "cmake version 3.24.9"}, "error cmake: 3.24.9 at cmake is older than 3.25"),
        ({"ninja": "1.9.0"}, "error ninja"),
        ({"cmake": None, "ninja": None}, "error cmake.*\nerror ninja"),
        ({"qt": ["5.15"]}, "ok qt"),
        ({"probe": Answer("driver 13020", "exited with 1")}, "error probe: .*fails to run"),
        ({"probe": "driver 12040\ngpu 72 Xavier"}, "runs CUDA up to 12.4(?s:.*)capability 7.2"),
        ({"nvidia-smi": "No devices were found"}, "warning driver: nvidia-smi found no devices"),
    ],
)
def test_tools(examine, programs, said):
    assert re.search(said, examine(programs=programs))


def test_the_probe_is_built_as_the_project_would_be(examine, tmp_path):
    calls = []
    programs = smi("13.2", "RTX 4090, 8.9\nGTX 1080, 6.1")
    programs["nvcc"] = lambda arguments: calls.append(arguments) or HEALTHY["nvcc"]
    examine(make(tmp_path, cxx_standard=20), programs=programs)
    assert calls[-1].startswith("-std=c++20 -ccbin c++ -gencode=arch=compute_89,code=sm_89 ")
    assert calls[-1].count("-gencode") == 1
    examine(programs=programs, NVCC_PREPEND_FLAGS="-ccbin=c++")
    assert calls[-1].startswith("-std=c++17 -gencode")


@pytest.mark.parametrize(
    "programs",
    [
        smi("N/A", "Orin (nvgpu), [N/A]") | {"probe": "driver 13020\ngpu 87 Orin"},
        smi("13.2", 'Field "compute_cap" is not valid') | {"probe": "driver 13020\ngpu 87 Orin"},
        smi("13.2", 'Field "compute_cap" is not valid', names="Orin (nvgpu)\n"),
    ],
)
def test_an_nvidia_smi_that_tells_little(examine, programs):
    assert re.search("ok driver: .* 13.2 .*\nok gpu: Orin.* 8.7", examine(programs=programs))


def test_a_compiler_that_fails_after_writing_the_probe(examine):
    def nvcc(arguments):
        return HEALTHY["nvcc"] if arguments == "--version" else Answer("", "exited with 1")

    assert "error probe: a test program does not build" in examine(programs={"nvcc": nvcc})


def test_a_probe_that_cannot_be_removed(examine, monkeypatch, tmp_path):
    def held_by_a_virus_scanner(*_, **__):
        raise OSError(errno.EBUSY, "in use")

    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(os, "rmdir", held_by_a_virus_scanner)
    assert "ok probe" in examine()
    assert list(tmp_path.glob("cuda-qt-probe-*"))


def test_no_cuda_version_and_no_probe_that_ran(examine):
    assert "warning driver: nvidia-smi names no" in examine(programs=smi("N/A", "T4, 7.5"))


def test_hidden_gpus(examine):
    assert "hides every GPU" in examine(programs=smi("13.2", "T4, 7.5"), CUDA_VISIBLE_DEVICES="-1")


@pytest.mark.parametrize(
    ("kinds", "said", "never"),
    [
        (UBUNTU, "ubuntu-drivers(?s:.*)apt-get install libcufft-dev-13-2", "dnf"),
        (("debian",), "apt-get install qt6-base-dev", "ubuntu-drivers"),
        (("rocky", "rhel", "fedora"), "dnf install libcufft-devel-13-2", "apt|ubuntu"),
        (("opensuse-leap", "suse"), "zypper install qt6-base-devel", "apt|ubuntu"),
        (("manjaro", "arch"), "pacman -S qt6-base", "apt|ubuntu"),
        (("nixos",), "install GCC, and set", "sudo"),
        (("wsl", *UBUNTU), "580 or later in Windows, never inside WSL", "ubuntu-drivers"),
        (("jetson", *UBUNTU), "part of JetPack", "ubuntu-drivers|pixi"),
        (("container", *UBUNTU), "--gpus all", "ubuntu-drivers"),
        (("windows",), "winget install Kitware.CMake", "sudo|pixi|export |unset |&&|#|pipx"),
    ],
)
def test_cures_fit_the_system(examine, project, kinds, said, never):
    bare = dict.fromkeys(["c++", "cl", "cmake", "ninja"])
    reports = [examine(project, kinds, bare | {"nvcc": n}) for n in (None, "release 13.2 cufft.h")]
    fixes = "\n".join(re.findall(" -> (.*)", "\n".join(reports)))
    assert re.search(said, fixes)
    assert not re.search(never, fixes)


def test_the_kind_of_linux(tmp_path):
    assert System.of_linux(tmp_path).kinds == ()
    for name in ("usr/lib/wsl", "etc"):
        (tmp_path / name).mkdir(parents=True)
    (tmp_path / "etc/os-release").write_text('VERSION_ID="9"\nID_LIKE="rhel fedora"\nID=rocky\n')
    assert System.of_linux(tmp_path).kinds == ("wsl", "rocky", "rhel", "fedora")


def test_wsl(examine, tmp_path):
    assert "warning wsl: Windows provides no" in examine(kinds=("wsl",))
    for name, said in (
        ("wsl/lib/libcuda.so.1", "ok wsl"),
        ("x86_64-linux-gnu/libcuda.so.550.54", "warning wsl: a Linux NVIDIA driver"),
    ):
        (tmp_path / "usr/lib" / name).parent.mkdir(parents=True)
        (tmp_path / "usr/lib" / name).touch()
        assert said in examine(kinds=("wsl",))


def test_conda(examine, tmp_path):
    report = examine(CONDA_PREFIX=str(tmp_path))
    assert "warning conda" in report
    assert "conda install -c conda-forge qt6-main" in report
    elsewhere = examine(CONDA_PREFIX=str(tmp_path / "other"))
    assert "ok conda" in elsewhere
    assert "qt6-main" not in elsewhere
    assert "warning conda" not in examine(kinds=("windows",), CONDA_PREFIX=str(tmp_path))


@pytest.mark.parametrize(
    ("programs", "said"),
    [
        ({}, "ok host compiler: MSVC 19.44 for x64"),
        ({}, "warning CUDA_PATH.* -> setx CUDA_PATH .*\nwarning visual studio"),
        ({"cl": "C/C++-Optimierungscompiler Version 19.44.35207 für x86"}, "error host compiler"),
        ({"cl": "用于 x64 的 Microsoft (R) C/C++ 优化编译器 19.44.35207 版"}, "ok host compiler"),
        ({"cl": "Version 19.50 for ARM64", "nvcc": "release 13.3"}, "error host.*CUDA 13.4"),
        ({"cl": "Version 19.50 for ARM64", "nvcc": "release 13.4"}, "ok host.*for ARM64"),
        ({"cl": "OpenCL tool"}, "does not answer like MSVC"),
    ],
)
def test_windows(examine, programs, said):
    assert re.search(said, examine(kinds=("windows",), programs=programs))


def test_mingw_counts_only_where_cmake_would_pick_it(examine):
    def is_warned_of(programs, **environment):
        return "warning mingw" in examine(kinds=("windows",), programs=programs, **environment)

    assert not is_warned_of({"c++": None, "g++": "", "cl in": "first"})
    assert is_warned_of({"c++": None, "g++": "", "g++ in": "first"})
    assert is_warned_of({"gcc": "", "gcc in": "first"}, CXX="cl")
    assert not is_warned_of({"gcc": "", "gcc in": "first"}, CXX="cl", CC="cl")


@pytest.mark.parametrize("character", "'$`,; é" + '"' * (os.name != "nt"))
def test_characters_in_the_path(examine, tmp_path_factory, character):
    folder = tmp_path_factory.mktemp("path") / f"a{character}b"
    folder.mkdir()
    (folder / "CMakeLists.txt").touch()
    said = f"error path: nvcc cannot work with the character {character} in"
    assert (said in examine(folder)) == (character not in " é")
    assert (said in examine(folder, ("windows",))) == (character in ",;")


def test_native_and_its_cure(examine, tmp_path):
    project = make(tmp_path, architectures="native")
    assert "error" not in examine(project, programs=smi("13.2", "T4, 7.5"))
    assert 'without a GPU -> export CUDAARCHS="all-major"' in examine(project)
    assert "error" not in examine(project, CUDAARCHS="all-major")


def test_native_in_anothers_tree_may_still_build(examine, tmp_path):
    (tmp_path / "CMakeLists.txt").write_text(
        "set(CMAKE_CUDA_ARCHITECTURES native)\nproject(k CUDA)"
    )
    assert "warning architectures: `native` finds no GPU" in examine(tmp_path)


def test_what_only_a_generated_project_needs_is_no_error_for_anothers(examine, tmp_path, project):
    (tmp_path / "CMakeLists.txt").write_text("find_package(Qt5)\nlink_libraries(CUDA::cufft)")
    old = {"nvcc": "release 10.2 cufft.h", "cmake": "cmake version 3.10.2", "ninja": None}
    report = examine(tmp_path, programs=old)
    assert "error" not in report
    assert "pixi" not in report
    for name in ("toolkit", "ninja", "qt", "library", "unknown"):
        assert f"warning {name}" in report
    for name in ("toolkit", "cmake", "ninja", "qt", "project"):
        assert f"error {name}" in examine(project, programs=old)


def test_what_anothers_tree_states_is_checked(examine, tmp_path):
    (tmp_path / "CMakeLists.txt").write_text(
        "set(CMAKE_CUDA_ARCHITECTURES 61-real)\nproject(k CUDA)"
    )
    report = examine(tmp_path, programs=smi("13.2", "T4, 7.5") | {"nvcc2": "release 12.9"})
    assert re.search(
        "error architecture-dropped: .*-> take 61 out.*your CUDA 12.9, at .*nvcc2", report
    )
    assert "has no code for T4 (75) -> edit the tree's architectures" in report
