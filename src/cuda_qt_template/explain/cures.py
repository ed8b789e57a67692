"""Fits a failure's cause and fix to the log that shows it."""

import re
from collections.abc import Callable

from ..facts import load_facts
from . import version_cures
from .advice import Advice, Evidence
from .build_machine import BuildMachine
from .catalogue import Case, failures

# Sold apart from the toolkit, so CMake has no CUDA:: target for them.
_SEPARATE = ("cudnn", "nccl", "nvinfer", "nvcuvid")
_LIBRARY = (
    r"(?:-l|lib|CUDA_|CUDA::|\b)((?:cublas|cufft|curand|cusolver|cusparse|npp|nvrtc|nvjpeg|nvml"
    r"|nvToolsExt|nvgraph)(?:_device|[a-z]*))"
)
# Debian's packages of the Qt modules that are not in Qt's base.
_QT_PACKAGES = {
    "Svg": ("libqt5svg5-dev", "qt6-svg-dev"),
    "Charts": ("libqt5charts5-dev", "qt6-charts-dev"),
    "Multimedia": ("qtmultimedia5-dev", "qt6-multimedia-dev"),
    "Qml": ("qtdeclarative5-dev", "qt6-declarative-dev"),
    "Quick": ("qtdeclarative5-dev", "qt6-declarative-dev"),
    "LinguistTools": ("qttools5-dev", "qt6-tools-dev"),
    "SerialPort": ("libqt5serialport5-dev", "qt6-serialport-dev"),
    **dict.fromkeys(
        ["", "Core", "Gui", "Widgets", "OpenGL", "OpenGLWidgets", "Network", "Concurrent", "Test"],
        ("qtbase5-dev", "qt6-base-dev and libgl-dev"),
    ),
}


def advise(failure_id: str, evidence: Evidence) -> Advice | None:
    """None, where the rest of the log rules the failure out."""
    failure = failures()[failure_id]
    advice = Advice(failure.id, failure.cause, failure.fix_for(evidence.machine.systems))
    for case in failure.cases:
        if (found := _match(case, evidence)) is not None:
            texts = (case.cause or advice.cause, case.fix or advice.fix)
            return Advice(advice.id, *(text.replace("<found>", found) for text in texts))
    return _CURES[failure_id](advice, evidence) if failure_id in _CURES else advice


def _match(case: Case, evidence: Evidence) -> str | None:
    """What the case's pattern found in the message, or None if the case does not apply."""
    machine = evidence.machine
    match = re.search(case.message, evidence.message.replace("\n", ""))
    if not match or (case.system and case.system not in machine.systems):
        return None
    return match[match.re.groups and 1] if re.search(case.log, machine.text) else None


def _install(library: str, machine: BuildMachine) -> str:
    """How to get one of the toolkit's libraries on this system."""
    known = load_facts("libraries")["available"]
    row = next((row for name, row in known.items() if library.startswith(name)), None)
    if not row or not machine.systems:
        return "install that part of the toolkit"
    if "windows" in machine.systems:
        return f"add {row['title']} with the CUDA installer"
    if machine.uses_conda:
        return f"run `conda install -c conda-forge {row['package']}`"
    version = machine.toolkit.version if machine.toolkit else None
    if "debian" in machine.systems and version and version.major >= 11:
        return f"install {row['package']}-{version.major}-{version.minor}"
    return f"install the development package of {row['title']}"


def _retired(advice: Advice, library: str) -> Advice | None:
    if successor := load_facts("libraries")["retired"].get(library):
        fix = (
            f"Take it out of the link, and use {successor}. Or take a newer release of the project."
        )
        return Advice(advice.id, f"{library} is no longer in the toolkit.", fix)
    return None


def _library(advice: Advice, evidence: Evidence) -> Advice:
    machine = evidence.machine
    names = list(dict.fromkeys(symbol.library for symbol in evidence.symbols))
    is_missing = not names
    if not (names := names or [evidence.find(_LIBRARY)])[0]:
        return advice
    if retired := _retired(advice, names[0]):
        return retired
    targets = ", ".join(
        name if name in _SEPARATE else "NPP's targets" if name == "npp" else f"CUDA::{name}"
        for name in names
    )
    if is_missing:
        fix = f"Link {targets}, or add the toolkit's library folder to the link."
        fix += f" If the file is not there, {_install(names[0], machine)}."
        return Advice(advice.id, f"The build cannot find {names[0]}.", fix)
    cause = f"{evidence.symbols[0].name[:80]} is in {names[0]}, which is not in the link,"
    cause += " or is an older release than its header."
    fix = f"Link {targets}, after the objects and static libraries that call it."
    return Advice(advice.id, cause, fix)


def _target(advice: Advice, evidence: Evidence) -> Advice:
    machine = evidence.machine
    if machine.cmake and machine.cmake < (3, 17):
        cause = f"CMake {machine.cmake} has no FindCUDAToolkit, which defines the CUDA:: targets."
        return Advice(advice.id, cause, "Use CMake 3.17 or later (pipx install cmake).")
    library = evidence.find(r"CUDA::(\w+?)(?:'|\b|but)")
    fix = advice.fix.replace("install that part of the toolkit", _install(library, machine))
    return _retired(advice, library) or advice._replace(fix=fix)


def _header(advice: Advice, evidence: Evidence) -> Advice:
    if library := evidence.find(r"\b(cublas|cufft|curand|cusparse|cusolver|npp|nvrtc|nvml)\w*\.h"):
        install = _install(library, evidence.machine)
        fix = f"If the header is not in <toolkit>/include, {install}. If it is, link CUDA::toolkit."
        return advice._replace(fix=fix)
    return advice


def _qt(advice: Advice, evidence: Evidence) -> Advice:
    major = evidence.find(r"Qt([56])")
    module = evidence.find(r"component ?'(\w+)") or evidence.find(r"Qt[56](\w*?)(?:Config|\b)")
    if major and module in _QT_PACKAGES and "debian" in evidence.machine.systems:
        package = _QT_PACKAGES[module][int(major) - 5]
        return advice._replace(fix=advice.fix.replace("them", package))
    return advice


def _host_flag(advice: Advice, evidence: Evidence) -> Advice:
    flag = evidence.find(r"Unknown ?option ?'-?([^']{1,80})'")
    if bare := re.search(r" (/[A-Za-z][\w:+-]{1,20})(?= |$)", evidence.nvcc_command):
        advice = advice._replace(cause=f"{advice.cause} Here it is {bare[1]}.")
    return advice._replace(fix=advice.fix.replace("<flag>", f"-{flag}")) if flag else advice


def _crt(advice: Advice, evidence: Evidence) -> Advice:
    runtimes = re.findall(r"M[TD]d?_(Static|Dynamic)(Release|Debug)", evidence.message)[:2]
    clashes = []
    if len({linkage for linkage, _ in runtimes}) > 1:
        clashes.append("static (/MT) against DLL (/MD)")
    if len({build for _, build in runtimes}) > 1 or "_ITERATOR_DEBUG_LEVEL" in evidence.message:
        clashes.append("Debug against Release")
    details = f" Here it is {' and '.join(clashes)}." if clashes else ""
    line = evidence.message.partition("\n")[0]
    if objects := re.findall(r"[\w.+-]{1,99}\.lib\([^)]{1,200}\)|[\w.+-]{1,99}\.obj", line):
        details += f" The odd one out is {objects[0]}"
        details += f", against {objects[1]}." if len(objects) > 1 else "."
    return advice._replace(cause=advice.cause + details)


def _import_library(advice: Advice, evidence: Evidence) -> Advice | None:
    """Only for a library of this build: another's is not installed. Not if its build failed."""
    if evidence.machine.shows("MSB8066", "MSB3721", "MSB6006"):
        return None
    path = evidence.find(r"'([^']{1,300})\.lib'")
    name = re.split(r"[\\/]", path)[-1]
    is_relative = name != path and ":" not in path
    is_built_here = name and evidence.machine.shows(f"{name}.dll", f"{name}.vcxproj", f"{name}.dir")
    return advice if is_relative or is_built_here else None


def _encoding(advice: Advice, evidence: Evidence) -> Advice | None:
    """Only where the error is in a file that drew the warning: NVIDIA's own headers draw it too."""
    if evidence.find("(C2220)"):
        return advice
    name = re.escape(evidence.find(r"([\w.+-]{1,80})\(\d[\d,]*\)"))
    name = name or r"\.(?:cu|cpp)\b"
    is_warned = evidence.machine.find(rf"({name})[^\n]{{0,30}}C4819")
    return advice if is_warned else None


def _mixed(advice: Advice, evidence: Evidence) -> Advice:
    if evidence.symbols:
        name = evidence.symbols[0].name[:80]
        cause = (
            f"{name} belongs to another CUDA release than the library that was linked or loaded."
        )
        if "@" not in name and "version" not in name:
            cause += " Or, if the link has no cudart at all, add it."
        return advice._replace(cause=cause)
    return advice


_CURES: dict[str, Callable[[Advice, Evidence], Advice | None]] = {
    "architecture-removed": version_cures.architecture,
    "architecture-too-low": version_cures.lowest_architecture,
    "architecture-too-new": version_cures.architecture,
    "crt-mismatch": _crt,
    "cuda-compiler-unusable": version_cures.unusable,
    "cuda-dialect-unsupported": version_cures.dialect,
    "cuda-header-not-found": _header,
    "cuda-library-not-linked": _library,
    "cuda-target-not-found": _target,
    "cuda13-cccl-moved": version_cures.cccl_header,
    "cuda13-template-stub": version_cures.since_cuda13,
    "dll-exports-nothing": _import_library,
    "driver-too-old": version_cures.driver,
    "gcc-too-new": version_cures.host_compiler,
    "host-flag-leaks": _host_flag,
    "mixed-toolkits": _mixed,
    "msvc-too-new": version_cures.msvc,
    "nvcc-gcc11-bug": version_cures.gcc11_bug,
    "qt-not-found": _qt,
    "removed-cuda-api": version_cures.removed_api,
    "source-encoding": _encoding,
    "toolkit-too-old": version_cures.too_old,
}
