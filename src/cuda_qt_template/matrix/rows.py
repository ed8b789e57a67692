"""One configuration to build, with all that a CI job needs to know."""

import hashlib
import json
import re
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from ..answers.check import review
from ..answers.project import Project
from ..answers.questions import questions
from ..facts.toolkits import PREFERRED, Toolkit, nearest
from .spec import Settings
from .subject import CMAKE_ANSWERS, PACKAGING_PRESETS, Subject

_RUNNERS = {"linux": "ubuntu-24.04", "windows": "windows-2022", "vs2026": "windows-2025-vs2026"}
_LONGEST_LABEL = 80
# How an answer that is not the default reads in an id.
_ID_WORDS = {
    "front_end": "app_{}",
    "architectures": "sm{}",
    "cuda_version": "cuda{}",
    "library_type": "{}",
    "separable_compilation": "separable",
    "cuda_runtime": "{}_cudart",
    "crt_mode": "{}_crt",
    "gtest": "no_gtest",
    "cxx_standard": "cxx{}",
    "cuda_libraries": "{}",
    "python_bindings": "python",
    "qmake": "qmake",
    "ci": "ci_{}",
    "sample": "sample_{}",
}


@cache
def _default_answers() -> dict[str, str | bool]:
    return review({}).project.answers


@dataclass(frozen=True)
class Row:
    subject: Subject
    settings: Settings

    @cached_property
    def project(self) -> Project:
        stored = self.subject.project.answers if self.subject.project else {}
        given = {name: value for name, value in self.settings.items() if name in questions()}
        return review(stored | given).project

    @property
    def os(self) -> str:
        return self.settings.get("os", self.subject.system)

    @property
    def preset(self) -> str:
        return self.settings.get("preset", self.subject.default_preset)

    @property
    def host_compiler(self) -> str:
        return self.settings.get("host_compiler", "default")

    @property
    def compiler_version(self) -> tuple[str, int] | None:
        match = re.fullmatch("(gcc|clang)-([0-9]+)", self.host_compiler)
        return (match[1], int(match[2])) if match else None

    @property
    def defines(self) -> dict[str, str]:
        return {name: self.settings[name] for name in sorted(self.settings) if name[:2] == "-D"}

    @property
    def names_a_toolkit(self) -> bool:
        return self.settings.get("cuda_version", "auto") != "auto"

    @property
    def toolkits(self) -> list[Toolkit]:
        """The releases that may build this row, host compiler aside."""
        own = self.subject.project
        fitting = self.project.toolkits[:1] if self.names_a_toolkit else self.project.toolkits
        return [t for t in fitting if not own or t.version >= own.toolkits[0].version]

    def compiler_suits(self, toolkit: Toolkit) -> bool:
        if self.preset == "vs2026":
            return toolkit.visual_studio >= 2026
        compiler = self.compiler_version
        return not compiler or compiler[1] <= toolkit.newest_compiler[compiler[0]]

    @property
    def answer_variables(self) -> dict[str, str]:
        """For a user's tree: only what the spec sets, so that the rest stays as they have it."""
        varied = [name for name in CMAKE_ANSWERS if name in self.settings and self.subject.project]
        variables = [variable for name in varied for variable in CMAKE_ANSWERS[name]]
        return {name: self.project.cmake_settings[name] for name in variables}

    @property
    def cmake_arguments(self) -> list[str]:
        arguments = [f"-D{name}={value}" for name, value in self.answer_variables.items()]
        return arguments + [f"{name}={value}" for name, value in self.defines.items()]

    @cached_property
    def id(self) -> str:
        """Made from what is not a default, so that a new answer in a release changes no id."""
        answers = {k: v for k, v in self.project.answers.items() if v != _default_answers()[k]}
        words = [self.os, self.preset]
        if self.host_compiler != "default":
            words.append(self.host_compiler.rpartition("/")[2])
        for name, word in _ID_WORDS.items():
            if name in answers and name in self.settings:
                words.append(word.format(answers[name]))
        words += [f"{name[2:]}_{value}" for name, value in self.defines.items()]
        label = "-".join(re.sub(r"[^a-z0-9.]+", "_", word.lower()) for word in words)

        build = (self.os, self.preset, self.host_compiler, self.names_a_toolkit)
        identity = (*build, answers, self.cmake_arguments)
        digest = hashlib.sha256(json.dumps(identity, sort_keys=True).encode()).hexdigest()
        return f"{label[:_LONGEST_LABEL].rstrip('-_')}-{digest[:8]}"

    @property
    def listed_id(self) -> str:
        """What `matrix list`, which is the same on every system, calls this row."""
        return Row(self.subject._replace(system="linux"), self.settings).id

    def as_json(self) -> dict[str, Any]:
        on_linux = self.os == "linux"
        suited = [toolkit for toolkit in self.toolkits if self.compiler_suits(toolkit)]
        installable = [t for t in suited if (t.image if on_linux else t.installer)]
        if not on_linux and self.project.cxx_standard == 20:
            # With the older toolset that some releases need on the runner, nvcc has no C++20.
            installable = [t for t in installable if not t.msvc_toolset]
        toolkit = nearest(installable or suited, self.project.cuda_version or PREFERRED)
        assert toolkit
        extra = [name for system, name in self.subject.packages if system == self.os]
        answers = self.project.answers
        if self.subject.is_foreign:
            answers = {name: value for name, value in answers.items() if name in self.settings}
        return {
            "id": self.id,
            "answers": answers,
            "preset": self.preset,
            "os": self.os,
            "host_compiler": self.host_compiler,
            "cmake_arguments": self.cmake_arguments,
            "runner": _RUNNERS.get(self.preset, _RUNNERS[self.os]),
            "cuda": str(toolkit.version),
            "image": toolkit.image if on_linux else None,
            "installer": None if on_linux else toolkit.installer,
            "msvc_toolset": None if on_linux else toolkit.msvc_toolset,
            "packages": [*dict.fromkeys([*self._own_packages(toolkit), *extra])],
        }

    def _own_packages(self, toolkit: Toolkit) -> list[str]:
        if self.os == "windows":
            return self.project.windows_packages(toolkit)
        packages = self.project.apt_packages
        if compiler := re.match(r"(gcc|clang)(-[0-9]+)?$", self.host_compiler):
            packages.append(compiler[0].replace("gcc", "g++"))
        if self.preset in PACKAGING_PRESETS:
            packages += ["dpkg-dev", "file"]  # for the DEB
        return packages
