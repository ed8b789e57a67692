"""What a log shows of the machine and the tools that wrote it."""

import re
from functools import cached_property

from ..facts.toolkits import Toolkit, Version, all_releases, toolkit_for
from .logs import Log

# The most telling first. Each starts with plain text, which is far quicker to search for.
_TOOLKIT = (
    r"CUDA (\d+\.\d+) (?:rejects|cannot|clashes)",
    r"CUDA compiler identification is NVIDIA (\d+\.\d+)",
    r"Found CUDA(?:Toolkit)?: [^\n]{0,300}?version '(\d+\.\d+)",
    r"compilation tools, release (\d+\.\d+)",
    r"nvcc version (\d+\.\d+)",
    r"CUDA(?:[\\/]+v| detected: | Toolkit v| (?=\d+\.\d+\.(?:targets|props)))(\d+\.\d+)",
    r"cuda[-/_](\d+\.\d)[\d.]*/",
)
_SYSTEMS = {
    "wsl": ("/usr/lib/wsl", "WSL", "/mnt/c/"),
    "jetson": ("tegra", "Tegra", "jetson", "Jetson", "JetPack", "targets/aarch64-linux"),
    "windows": (":\\", "Program Files", "MSVC", "Visual Studio", ".exe", ".obj", "LNK", ".dll"),
    "debian": ("-linux-gnu/", "Ubuntu", "ubuntu", "Debian"),
    "linux": ("/usr/", "/home/", "/opt/", "/tmp/", ".so", "GNU"),
}
_OLD_SYSTEM = (
    r"(recipe for target|\*\*\* \[[^\]:\n]{1,300}\.o\] |Scanning dependencies of target"
    r"|identification is GNU [4-7]\.|Visual Studio[ \\/](?:1[245]|2017))"
)


class BuildMachine:
    def __init__(self, log: Log) -> None:
        self.text = log.text

    def find(self, *patterns: str) -> str:
        """The group of the first pattern that is in the log."""
        matches = (re.search(pattern, self.text) for pattern in patterns)
        return next((match[1] for match in matches if match), "")

    def shows(self, *words: str) -> bool:
        return any(word in self.text for word in words)

    @cached_property
    def systems(self) -> tuple[str, ...]:
        """The most particular first, and none if the log does not say."""
        seen = [system for system, words in _SYSTEMS.items() if self.shows(*words)]
        if "windows" in seen and not self.shows("/usr/"):
            return ("windows",)
        unix = [system for system in seen if system not in ("windows", "linux")]
        return (*unix, "linux") if unix or "linux" in seen else ()

    @cached_property
    def toolkit(self) -> Toolkit | None:
        if not (number := self.find(*_TOOLKIT)):
            return None
        version = Version.parse(number)
        known = (release for release in all_releases() if release.version == version)
        return next(known, None) or toolkit_for(version)

    @cached_property
    def gcc(self) -> int | None:
        found = self.find(r"/include/c\+\+/(\d+)", r"CXX compiler identification is GNU (\d+)")
        return int(found) if found else None

    @cached_property
    def msvc(self) -> int | None:
        """The toolset's minor version: 44 for 14.44, which calls itself 19.44."""
        found = self.find(r"MSVC[\\/]+14\.(\d\d)", r"MSVC 19\.(\d\d)")
        if not found and self.shows("Visual Studio 18", "Studio\\18\\", "Studio/18/"):
            return 50
        return int(found) if found else None

    @cached_property
    def cmake(self) -> Version | None:
        found = self.find(r"share[\\/]cmake-(\d\.\d+)")
        return Version.parse(found) if found else None

    @cached_property
    def uses_findcuda(self) -> bool:
        return self.shows("Building NVCC", "_generated_", "FindCUDA.cmake")

    @cached_property
    def uses_conda(self) -> bool:
        return self.shows("conda", "miniforge", "mambaforge", ".pixi")

    @cached_property
    def uses_pip_toolkit(self) -> bool:
        return self.shows("-packages/nvidia/", "-packages\\nvidia\\", "/nvidia/cu1")

    @cached_property
    def is_old_system(self) -> bool:
        """Old releases of make, CMake, GCC and Visual Studio go with old toolkits."""
        return bool(self.find(_OLD_SYSTEM))
