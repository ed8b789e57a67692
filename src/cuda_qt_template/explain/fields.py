"""The fields of a cure that come from the tables of facts. None where the log shows too little."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from ..facts.libraries import Library, libraries
from ..facts.qt import QtModule, qt_module_of, qt_modules
from ..facts.removals import Removal, removals, thrust_headers
from ..facts.toolkits import Toolkit, Version, all_releases
from .build_machine import BuildMachine
from .catalogue import additions
from .logs import squeeze
from .symbols import Symbol

_LIBRARY = (
    r"(?:-l|lib|CUDA_|CUDA::|\b)((?:cublas|cufft|curand|cusolver|cusparse|npp|nvrtc|nvjpeg|nvml"
    r"|nvToolsExt|nvgraph)(?:_device|[a-z]*))"
)
# Folders, and what the linker, FindCUDA and CUDA's headers add to a name.
_AROUND_A_NAME = r"\b\w+[/\\]|-l|\blib|\.(?:so|a|lib)\b|CUDA_|_LIBRARY|_v\d\b"
# Sold apart from the toolkit, so CMake has no CUDA:: target for them.
_SEPARATE = ("cudnn", "nccl", "nvinfer", "nvcuvid")
# The first minor version of MSVC 14 in each Visual Studio.
_VISUAL_STUDIOS = {50: 2026, 30: 2022, 20: 2019, 0: 2017}


def _oldest(fits: Callable[[Toolkit], bool]) -> Version | None:
    return next((release.version for release in all_releases() if fits(release)), None)


@dataclass
class Fields:
    lines: str
    symbols: tuple[Symbol, ...]
    machine: BuildMachine
    nvcc_command: str

    @cached_property
    def message(self) -> str:
        """On one line, because it may have been wrapped anywhere."""
        return self.lines.replace("\n", "")

    def _find(self, pattern: str) -> str:
        match = re.search(pattern, self.message)
        return match[1] if match else ""

    def __getattr__(self, name: str) -> object:
        """What the machine shows is a field too, such as gcc or uses_conda."""
        return getattr(self.machine, name)

    @property
    def bare_msvc_flag(self) -> str | None:
        flag = re.search(r" (/[A-Za-z][\w:+-]{1,20})(?= |$)", self.nvcc_command)
        return flag[1] if flag else None

    @property
    def symbol(self) -> str | None:
        return self.symbols[0].name[:80] if self.symbols else None

    @property
    def oldest_drivers(self) -> str:
        drivers = {release.version.major: release.driver for release in all_releases()}
        return ", ".join(f"{drivers[major]} for CUDA {major}" for major in sorted(drivers)[-3:])

    # Host compilers.

    @property
    def gcc_limit(self) -> int | None:
        toolkit = self.machine.toolkit
        limits = [toolkit.newest_compiler["gcc"]] if toolkit else []
        if stated := self._find(r"later ?than ?(\d\d?)"):
            # Some releases that accept GCC 11 fail on its <functional>.
            limits = [int(stated), *limits] if stated == "11" else [int(stated)]
        if self._find("(_Float(?:32|64|128)|floatn)"):
            limits.append(12)  # from GCC 13, glibc leaves these types to the compiler
        return min(limits, default=None)

    @property
    def clang_limit(self) -> int | None:
        if below := self._find(r"must ?be ?less ?than ?(\d\d?)"):
            return int(below) - 1
        return self.machine.toolkit.newest_compiler["clang"] if self.machine.toolkit else None

    @property
    def cuda_for_gcc(self) -> Version | None:
        """Only if the log's GCC is above the limit."""
        gcc, limit = self.machine.gcc, self.gcc_limit
        if not gcc or not limit or gcc <= limit:
            return None
        return _oldest(lambda release: release.newest_compiler["gcc"] >= gcc)

    @property
    def gcc_limits(self) -> str:
        first = {r.newest_compiler["gcc"]: r.version for r in reversed(all_releases())}
        return ", ".join(f"GCC {gcc} needs CUDA {first[gcc]}" for gcc in sorted(first) if gcc > 10)

    @property
    def cuda_for_msvc(self) -> Version | None:
        """Only if the log's toolkit, where it shows one, is older."""
        minor, toolkit, needed = self.machine.msvc, self.machine.toolkit, None
        if expected := self._find(r"expected ?CUDA ?(\d\d\.\d)"):
            needed = Version.parse(expected)
        elif minor:
            year = next(year for first, year in _VISUAL_STUDIOS.items() if minor >= first)
            needed = _oldest(
                lambda r: r.visual_studio >= year and not (minor >= 40 and r.msvc_toolset)
            )
        return None if toolkit and needed and toolkit.version >= needed else needed

    # Architectures.

    @property
    def architecture(self) -> str:
        return self._find(r"(?:architecture|Value) ?'?(?:compute|sm)_(\d{2,3}[af]?)")

    @cached_property
    def _releases_with_it(self) -> list[Version]:
        return [r.version for r in all_releases() if self.architecture in r.targets]

    @property
    def first_cuda(self) -> Version | None:
        """None for an architecture that is as old as the tables."""
        first = min(self._releases_with_it, default=None)
        return first if first != all_releases()[0].version else None

    @property
    def last_cuda(self) -> Version | None:
        """None for an architecture that the newest toolkit still has."""
        last = max(self._releases_with_it, default=None)
        return last if last != all_releases()[-1].version else None

    @property
    def toolkit_has_architecture(self) -> bool:
        return bool(self.machine.toolkit and self.architecture in self.machine.toolkit.targets)

    @property
    def toolkit_predates_architecture(self) -> bool:
        if not self.first_cuda or not self.last_cuda:
            return bool(self.first_cuda)
        if self.machine.toolkit:
            return self.machine.toolkit.version < self.first_cuda
        # nvcc complains of the first architecture that it lacks, so it has those before it.
        listed = re.findall(r"compute_(\d+[af]?)", self.nvcc_command)
        accepted = set(
            listed[: listed.index(self.architecture)] if self.architecture in listed else ()
        )
        fitting = [r.version for r in all_releases() if accepted <= r.targets - {self.architecture}]
        fitting = [version for version in fitting if version not in self._releases_with_it]
        is_older = bool(accepted and fitting and fitting[-1] < self.first_cuda)
        return is_older or self.machine.is_old_system

    # What came with a release, or left with one.

    @property
    def cuda_for_code(self) -> Version | None:
        message = squeeze(self.message)
        releases = [release for release, sign in additions() if re.search(sign.pattern, message)]
        return max(releases, default=None)

    @property
    def toolkit_predates_code(self) -> bool:
        toolkit, needed = self.machine.toolkit, self.cuda_for_code
        return bool(toolkit and needed and toolkit.version < needed)

    @property
    def toolkit_postdates_code(self) -> bool:
        toolkit, needed = self.machine.toolkit, self.cuda_for_code
        return bool(toolkit and needed and toolkit.version > needed)

    @cached_property
    def removal(self) -> Removal | None:
        """The one that the message names first."""
        plain = re.sub(_AROUND_A_NAME, " ", self.message)
        # ptxas calls __shfl by the instruction's name.
        words = re.findall(r"\w+(?:\.\w+)?", re.sub("'(shfl|vote)'", "__shfl", plain))
        by_name = {
            name: row
            for row in removals()
            for name in (*row.names, *row.fields, *row.headers, *row.libraries)
        }
        return next((by_name[word] for word in words if word in by_name), None)

    @property
    def toolkit_predates_removal(self) -> bool:
        toolkit = self.machine.toolkit
        return bool(toolkit and self.removal and toolkit.version < self.removal.release)

    @property
    def thrust_header(self) -> str | None:
        return thrust_headers().get(self._find(r"(?:no ?member ?'|error: ?')(\w+)"))

    # Libraries.

    @property
    def library(self) -> str:
        return self.symbols[0].library if self.symbols else self._find(_LIBRARY)

    @property
    def library_facts(self) -> Library | None:
        return next(
            (row for name, row in libraries().items() if self.library.startswith(name)), None
        )

    @property
    def library_targets(self) -> str:
        names = dict.fromkeys([symbol.library for symbol in self.symbols] or [self.library])
        spelt = {"npp": "NPP's targets", "": ""} | {name: name for name in _SEPARATE}
        return ", ".join(spelt.get(name, f"CUDA::{name}") for name in names)

    @property
    def is_library_of_this_build(self) -> bool:
        """Another project's library would be given by a bare name or by a full path."""
        path = self._find(r"'([^']{1,300})\.lib'")
        name = re.split(r"[\\/]", path)[-1]
        is_built_here = self.machine.shows(f"{name}.dll", f"{name}.vcxproj", f"{name}.dir")
        return bool(name) and (is_built_here or (name != path and ":" not in path))

    @property
    def file_drew_encoding_warning(self) -> bool:
        """NVIDIA's own headers draw that warning too, and do no harm."""
        name = re.escape(self._find(r"([\w.+-]{1,80})\(\d[\d,]*\)")) or r"\.(?:cu|cpp)\b"
        return bool(self.machine.find(rf"({name})[^\n]{{0,30}}C4819"))

    # Qt.

    @cached_property
    def qt_module(self) -> QtModule | None:
        """The module that is asked for by name, or that has the class which is missing."""
        named = (
            self._find(r"component ?'(\w+)")
            or self._find(r"module\(s\) ?in ?QT: ?([\w-]+)")
            or self._find(r"Qt[56]?(?:::)?([A-Z]\w*?)(?:Config|\.cmake|'|/| ?but|:)")
        )
        by_name = {name.lower(): module for name, module in qt_modules().items()}
        missing = self.symbol or self._find(r"\b(Q[A-Za-z]\w+)(?:\.h)?'? ?(?:: ?No|file ?not)")
        classes = re.findall(r"Q[A-Za-z]+", missing)
        return by_name.get(named.lower()) or (qt_module_of(classes[0]) if classes else None)

    @property
    def qml_package(self) -> str:
        """What follows qml-module- or qml6-module- in the name of Debian's package."""
        return self._find(r"module ?'(Qt[\w.]+)'").lower().replace(".", "-")
