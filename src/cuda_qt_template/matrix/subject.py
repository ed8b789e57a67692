"""What a matrix is about: fresh samples from the template, or a user's own tree."""

from pathlib import Path
from typing import NamedTuple

from ..answers.project import Project
from ..answers.questions import questions
from ..answers.values import STANDARDS
from ..doctor.tree import Tree, read_tree
from ..trees.cmake_files import read_presets

_NINJA_PRESETS = ("debug", "release", "native", "ci", "sanitize", "bench", "profile")
PACKAGING_PRESETS = ("package", "bundle")
PRESETS = (*_NINJA_PRESETS, *PACKAGING_PRESETS, "vs2022", "vs2026")
# For a tree that has no presets of these names, they stand for the build types.
BUILD_TYPES = {"debug": "Debug", "release": "Release"}
BUILD_AXES = ("preset", "os", "host_compiler")

# The answers that can still change once a project exists, and the variables that change them.
CMAKE_ANSWERS = {
    "architectures": ("CMAKE_CUDA_ARCHITECTURES",),
    "cuda_version": (),
    "library_type": ("BUILD_SHARED_LIBS",),
    "separable_compilation": ("CMAKE_CUDA_SEPARABLE_COMPILATION",),
    "cuda_runtime": ("CMAKE_CUDA_RUNTIME_LIBRARY",),
    "crt_mode": ("CMAKE_MSVC_RUNTIME_LIBRARY",),
    "cxx_standard": ("CMAKE_CXX_STANDARD", "CMAKE_CUDA_STANDARD"),
}


class Subject(NamedTuple):
    tree: Tree | None = None
    own_presets: tuple[str, ...] = PRESETS
    system: str = "linux"  # of a row that names none
    packages: tuple[tuple[str, str], ...] = ()  # from the spec, each after its system

    @classmethod
    def of(cls, folder: Path | None) -> "Subject":
        if folder is None:
            return cls()
        return cls(read_tree(folder.resolve()), tuple(read_presets(folder)))

    @property
    def project(self) -> Project | None:
        return self.tree.project if self.tree else None

    @property
    def is_foreign(self) -> bool:
        return bool(self.tree and not self.tree.generated)

    @property
    def presets(self) -> tuple[str, ...]:
        if self.own_presets and not self.is_foreign:
            return self.own_presets
        own = {name.lower() for name in self.own_presets}
        return (*self.own_presets, *(name for name in BUILD_TYPES if name not in own))

    @property
    def axis_names(self) -> list[str]:
        return [*(CMAKE_ANSWERS if self.project else questions()), *BUILD_AXES]

    @property
    def default_preset(self) -> str:
        return next((name for name in self.presets if name.lower() == "release"), self.presets[0])

    @property
    def default_axes(self) -> dict[str, list[str]]:
        choices = {name: [*q.choices] for name, q in questions().items() if q.choices}
        if not self.project:
            del choices["sample"]  # one more axis would change every row, and so its id
            return choices | {"cxx_standard": [*map(str, STANDARDS)]}
        presets = [p for name in BUILD_TYPES for p in self.presets if p.lower() == name]
        varied = () if self.is_foreign else ("library_type", "cuda_runtime")
        axes = {name: choices[name] for name in varied}
        return axes | {"preset": presets or [self.default_preset]}

    @property
    def default_includes(self) -> list[dict[str, str]]:
        if self.project:
            return []
        samples = [*questions()["sample"].choices][1:]
        return [{"front_end": f, "sample": s} for s in samples for f in ("console", "qt")]
