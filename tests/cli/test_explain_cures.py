"""Cures fit the system, toolkit and compiler that the log shows."""

import re
from string import Formatter

import pytest

from cuda_qt_template.explain.build_machine import BuildMachine
from cuda_qt_template.explain.catalogue import failures, phrases
from cuda_qt_template.explain.diagnosis import explain
from cuda_qt_template.explain.fields import Fields
from cuda_qt_template.explain.logs import Log

GNU = "host_config.h:1:2: error: #error -- unsupported GNU version! gcc versions later than {} are"
MSVC = (
    "host_config.h(1): fatal error C1189: #error:  -- unsupported Microsoft Visual Studio version!"
)
ARCHITECTURE = "nvcc fatal   : Unsupported gpu architecture 'compute_{}'"
CUFFT = "main.cpp:1:10: fatal error: cufft.h: No such file or directory"
NO_PACKAGE = 'CMake Error at a:1:\n  Could not find a package configuration file provided by "{}"'
NO_DRIVER = "CUDA error: CUDA driver version is insufficient for CUDA runtime version"


def identified(language, compiler):
    return f"-- The {language} compiler identification is {compiler}\n"


def cuda(version):
    return identified("CUDA", f"NVIDIA {version}.1")


CURES = {
    "the GCC that this toolkit takes": (
        identified("CXX", "GNU 14.2.0") + "/usr/lib/x86_64-linux-gnu/" + GNU.format(12),
        ["Install g++-12", "CUDAHOSTCXX=g++-12", "is GCC 14", "CUDA 12.8 or later"],
        [],
    ),
    "not a GCC that it accepts and then fails on": (
        cuda("11.5") + GNU.format(11),
        ["g++-10"],
        ["g++-11"],
    ),
    "FindCUDA's own variable": (
        "[ 5%] Building NVCC (Device) object k.o\n" + GNU.format(8),
        ["-DCUDA_HOST_COMPILER"],
        ["CUDAHOSTCXX"],
    ),
    "the toolkit for this MSVC": (
        identified("CXX", "MSVC 19.40.1") + cuda("12.1") + MSVC,
        ["CUDA 12.4 or later", "-vcvars_ver=14.29"],
        [],
    ),
    "the oldest toolkit with the architecture": (ARCHITECTURE.format(120), ["CUDA 12.8"], []),
    "the last toolkit with it": (
        cuda("13.0") + ARCHITECTURE.format(61),
        ["after CUDA 12.9", "starts at 75"],
        [],
    ),
    "a second nvcc": (cuda("12.4") + ARCHITECTURE.format(86), ["is another", "CUDACXX"], []),
    "JetPack on a Jetson": (
        "-- Found /usr/lib/aarch64-linux-gnu/tegra\n" + ARCHITECTURE.format(87),
        ["a JetPack with CUDA 11.4"],
        [],
    ),
    "Debian's package": (
        cuda("12.6") + "-- Found /usr/lib/x86_64-linux-gnu/libz.so\n" + CUFFT,
        ["libcufft-dev-12-6"],
        [],
    ),
    "none on Windows": ("C:\\app\\" + CUFFT, ["CUDA installer"], ["libcufft"]),
    "no Linux driver in WSL": ("/usr/lib/wsl/lib\n" + NO_DRIVER, ["driver in Windows"], []),
    "the driver for this toolkit": (cuda("13.0") + NO_DRIVER, ["driver 580"], []),
    "CMake, where the toolkit will do": (
        cuda("12.4") + 'CMake Error in a:\n  Target "k" requires the language dialect "CUDA20"',
        ["CMake 3.25.2"],
        ["CUDA 12.0"],
    ),
    "the library of a symbol": (
        "k.cu:(.text+0x1): undefined reference to `curandCreateGenerator'",
        ["Link CUDA::curand"],
        [],
    ),
    "the release that brought a name": (
        cuda("10.2") + 'k.cu(3): error: identifier "cudaMallocAsync" is undefined',
        ["CUDA 10.2 is older", "CUDA 11.2 or later"],
        [],
    ),
    "the file that the loader misses": (
        "./k: error while loading shared libraries: libcufft.so.11: cannot open shared object file",
        ["the folder that has libcufft.so.11"],
        [],
    ),
    "no system where the log shows none": (
        CUFFT,
        ["install that part of the toolkit"],
        ["package", "installer"],
    ),
    "the Clang below the limit": (
        "host_config.h:1:2: error: -- unsupported clang version! must be less than 18",
        ["clang++-17"],
        [],
    ),
    "the toolkit's GCC, where the error gives no limit": (
        cuda("12.4") + 'type_traits(1): error: identifier "__is_array" is undefined',
        ["GCC 13 at most"],
        [],
    ),
    "the architecture of a feature": (
        'k.cu(1): error: identifier "__dp4a" is undefined',
        ["It needs 61"],
        [],
    ),
    "a library that is gone": (
        "/usr/bin/ld: cannot find -lnvgraph",
        ["CUDA 11.0 removed nvGRAPH"],
        ["Link CUDA"],
    ),
    "the edit for what was removed, and not for a file's name": (
        'texture/surface.cu(1): error: identifier "cudaThreadSynchronize" is undefined',
        ["CUDA 13.0 removed", "cudaDeviceSynchronize", "CUDA 12.9"],
        ["texture"],
    ),
    "Thrust's header": (
        'k.cu(1): error: namespace "thrust" has no member "max_element"',
        ["<thrust/extrema.h>"],
        ["sort.h"],
    ),
    "the package of Qt itself": (
        NO_PACKAGE.format("Qt5"),
        ["Install qtbase5-dev"],
        ["qt6"],
    ),
    "the package of a Qt module": (NO_PACKAGE.format("Qt6Svg"), ["qt6-svg-dev"], ["libqt5"]),
    "the component that Qt's own package misses": (
        'CMake Error at a:1:\n  so package "Qt6" is considered to be NOT\n  FOUND.\n\n'
        '  Failed to find required Qt component "LinguistTools".',
        ["qt6-tools-dev"],
        ["Qt 4"],
    ),
    "both packages, where qmake does not say which Qt": (
        "Project ERROR: Unknown module(s) in QT: serialport",
        ["libqt5serialport5-dev for Qt 5", "qt6-serialport-dev"],
        [],
    ),
    "the module of a Qt class": (
        "dialog.h:4:10: fatal error: QDialog: No such file or directory\n#include <QDialog>",
        ["module Widgets", "QT += widgets"],
        ["OpenGL"],
    ),
    "Qt 4's qmake": (
        "g++ -c -I/usr/include/qt4/QtGui a.cpp\na.cpp:1:2: fatal error: QDialog: No such file",
        ["Qt 4's qmake", "qmake -qt=5"],
        ["QT +="],
    ),
    "a QML module's package": (
        'main.qml:2:1: module "QtQuick.Layouts" is not installed',
        ["qml6-module-qtquick-layouts"],
        [],
    ),
    "Wayland's plugin": (
        'qt.qpa.plugin: Could not find the Qt platform plugin "wayland" in ""',
        ["qt6-wayland"],
        [],
    ),
    "the Qt that a program was built for": (
        "./app: /lib/libQt6Core.so.6: version `Qt_6.7' not found (required by ./app)",
        ["built for Qt 6.7"],
        [],
    ),
    "TensorRT's SDK": (
        "a.cpp:1:10: fatal error: NvInfer.h: No such file or directory",
        ["libnvinfer-dev"],
        ["cuDNN"],
    ),
    "each GCC's toolkit, where the log shows no version": (
        'type_traits(1): error: identifier "__is_array" is undefined',
        ["GCC 13 needs CUDA 12.4"],
        [],
    ),
    "pip, for a toolkit that came from pip": (
        cuda("13.0") + "-- /usr/lib/x86_64-linux-gnu/ /v/site-packages/nvidia/cu13\n" + CUFFT,
        ['pip install "cuda-toolkit[cufft]==13.0.*"'],
        ["libcufft-dev"],
    ),
    "that a driver takes an NVIDIA card": (NO_DRIVER, ["needs an NVIDIA GPU"], []),
    "the compiler that make cannot run": (
        "make: g++: No such file or directory\nmake: *** [Makefile:9: a.o] Error 127",
        ["Install g++"],
        [],
    ),
    "the distribution's nvcc": (
        "nvcc is /usr/bin/nvcc\nmake: /usr/local/cuda/bin/nvcc: No such file or directory",
        ["asks for /usr/local/cuda/bin/nvcc", "to /usr/bin/nvcc"],
        ["PATH"],
    ),
}


@pytest.mark.parametrize("case", CURES)
def test_the_cure_names(case):
    log, wanted, unwanted = CURES[case]
    first = explain(Log(log))[0]
    advice = f"{first.cause} {first.fix}"
    assert [words for words in wanted + unwanted if words in advice] == wanted, advice


@pytest.mark.parametrize(
    ("cause", "complaint", "failure"),
    [
        ("MSVC 19.50 (Visual Studio 2026) is too new for CUDA 13.0", MSVC, "msvc-too-new"),
        ("MSVC 19.16 is too old for CUDA 13.0:", MSVC, "host-compiler-too-old"),
        ("nvcc does not find cl.exe:", "Cannot find compiler 'cl.exe' in PATH", "cl-not-found"),
        ("nvcc cannot run the host compiler g++-9", "g++-9: not found", "host-compiler-not-found"),
        ("nvcc cannot run the host compiler cc", "cannot execute 'cc1plus'", "gxx-missing"),
        ("nvcc rejects the flag '-x':", "fatal   : Unknown option '-x'", "malformed-cuda-flags"),
        ("The cross compiler g++ was not found.", "", "project-check"),
    ],
)
def test_the_toolchain_check_keeps_its_words_under_the_right_id(cause, complaint, failure):
    log = f"CMake Error at check.cmake:9 (message):\n   {cause}\n   {complaint}\n   Fix: do\n   so."
    (found,) = explain(Log(log))
    assert (found.id, found.fix) == (failure, "do so.")
    assert found.cause.startswith(cause)


def test_every_field_that_a_case_names_exists():
    """A misspelt field would only make its case never apply."""
    cases = [case for failure in failures().values() for case in failure.cases]
    cases += [case for phrase in phrases().values() for case in phrase]
    known = {"cause", "fix", *phrases(), *dir(Fields), *dir(BuildMachine)}
    given = {name for case in cases for name in case.let}
    for case in cases:
        groups = {*re.compile(case.message).groupindex, *re.compile(case.log).groupindex}
        templates = " ".join([case.cause, case.fix, case.text, *case.let.values()])
        named = [name for _, name, _, _ in Formatter().parse(templates) if name]
        for name in (*named, *case.when, *case.unless):
            assert name.split(".")[0] in known | given | groups, case
        assert not case.id or case.id in failures()
