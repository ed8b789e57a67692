"""The parsed answers, and all that follows from them. Templates read this and decide nothing."""

from dataclasses import dataclass
from functools import cached_property

from .. import __version__
from ..facts.gpus import capabilities
from ..facts.libraries import Library, libraries
from ..facts.packages import packages
from ..facts.samples import samples
from ..facts.toolkits import PREFERRED, Toolkit, Version, nearest, span, toolkit_for, toolkits
from .architectures import Architectures
from .naming import identifier
from .questions import questions
from .values import normal_form


@dataclass(frozen=True)
class Project:
    project_name: str
    project_slug: str
    description: str
    front_end: str
    architectures: Architectures
    cuda_version: Version | None  # None is `auto`
    library_type: str
    separable_compilation: bool
    cuda_runtime: str
    crt_mode: str
    gtest: bool
    cxx_standard: int
    cuda_libraries: tuple[str, ...]
    python_bindings: bool
    qmake: bool
    ci: str
    sample: str
    embedded: bool = False  # a library inside an application, from `cuda-qt add library`
    added: tuple[str, ...] = ()  # the features that came from `cuda-qt add`, such as view

    template_version = __version__

    @property
    def answers(self) -> dict[str, str | bool]:
        return {name: normal_form(name, getattr(self, name)) for name in questions()}

    @property
    def id(self) -> str:
        return identifier(self.project_slug)

    @property
    def ID(self) -> str:
        return self.id.upper()

    @property
    def package_name(self) -> str:
        """For Debian, pip and pixi: two or more characters, with letters or digits at both ends."""
        name = self.id.rstrip("_").replace("_", "-")
        return name if len(name) > 1 else f"{name}-project"

    @property
    def standalone(self) -> bool:
        return not self.embedded

    @property
    def qt(self) -> bool:
        return self.front_end == "qt"

    @property
    def console(self) -> bool:
        return self.front_end == "console"

    @property
    def app(self) -> bool:
        return self.front_end != "none"

    @property
    def vecadd(self) -> bool:
        return self.sample == "vecadd"

    @property
    def image(self) -> bool:
        return self.sample == "image"

    @property
    def stream(self) -> bool:
        return self.sample == "stream"

    @property
    def sample_program(self) -> bool:
        """Whether the sample brings the whole program, with its own app/main.cpp."""
        return self.front_end in samples()[self.sample].own_programs

    @property
    def workload(self) -> bool:
        """Whether the program is the front end's own, which calls app/workload.cpp."""
        return self.app and not self.sample_program

    @property
    def plain_window(self) -> bool:
        """Whether the window is the one that lists the GPUs and runs the workload."""
        return self.qt and self.workload

    @property
    def view(self) -> bool:
        """Whether the window shows GPU memory through OpenGL."""
        return self.qt and (self.sample_program or "view" in self.added)

    @property
    def queue(self) -> bool:
        """Whether the program has the queue that takes frames from a device to the GPU."""
        return self.app and (self.stream or "queue" in self.added)

    @property
    def kernel(self) -> str:
        """The sample's, or "" for none."""
        return samples()[self.sample].kernel

    @property
    def qmake_file(self) -> str:
        return f"{self.project_slug}.{'pri' if self.embedded else 'pro'}"

    @property
    def cmake_settings(self) -> dict[str, str]:
        """The answers that are CMake variables too."""
        crt = "MultiThreaded$<$<CONFIG:Debug>:Debug>"
        return {
            "CMAKE_CUDA_ARCHITECTURES": self.architectures.cmake,
            "BUILD_SHARED_LIBS": "ON" if self.library_type == "shared" else "OFF",
            "CMAKE_CUDA_SEPARABLE_COMPILATION": "ON" if self.separable_compilation else "OFF",
            "CMAKE_CUDA_RUNTIME_LIBRARY": self.cuda_runtime.capitalize(),
            "CMAKE_MSVC_RUNTIME_LIBRARY": f"{crt}DLL" if self.crt_mode == "dynamic" else crt,
            "CMAKE_CXX_STANDARD": str(self.cxx_standard),
            "CMAKE_CUDA_STANDARD": str(self.cxx_standard),
        }

    @property
    def oldest_cmake(self) -> str:
        versions: dict[str, str] = packages()["cmake"]
        if any(target.suffix == "f" for target in self.architectures.targets):
            return versions["family_architectures"]
        return versions["cxx20" if self.cxx_standard == 20 else "always"]

    @property
    def cmake_line_length(self) -> int:
        """Grows with the name, so that the formatter wraps every project's CMake files alike."""
        return max(116, 100 + 2 * len(self.id))

    def builds_on(self, toolkit: Toolkit) -> bool:
        return self.cxx_standard in toolkit.standards and all(
            target.name in toolkit.targets for target in self.architectures.targets
        )

    @cached_property
    def toolkits(self) -> tuple[Toolkit, ...]:
        """The releases that the project accepts, oldest first."""
        oldest = toolkit_for(self.cuda_version or toolkits()[0].version)
        assert oldest
        later = [toolkit for toolkit in toolkits() if toolkit.version > oldest.version]
        return tuple(filter(self.builds_on, [oldest, *later]))

    def accepts(self, toolkit: Toolkit) -> bool:
        return toolkit.version >= self.toolkits[0].version and self.builds_on(toolkit)

    @property
    def toolkit_span(self) -> str:
        return span(self.toolkits)

    def pinned(self, source: str) -> Toolkit | None:
        """The release to install from `image`, `installer` or `conda`."""
        installable = [toolkit for toolkit in self.toolkits if getattr(toolkit, source)]
        return nearest(installable, self.cuda_version or PREFERRED)

    @property
    def container(self) -> Toolkit | None:
        return None if self.embedded else self.pinned("image")

    @property
    def windows(self) -> Toolkit | None:
        # An older toolset is Visual Studio 2019's, with which nvcc has no C++20.
        usable = [t for t in self.toolkits if not (t.msvc_toolset and self.cxx_standard == 20)]
        return nearest([t for t in usable if t.installer], self.cuda_version or PREFERRED)

    @property
    def pixi(self) -> Toolkit | None:
        return None if self.embedded else self.pinned("conda")

    @property
    def pixi_gcc(self) -> int:
        assert self.pixi
        return self.pixi.newest_compiler["gcc"]

    @property
    def github(self) -> bool:
        return self.ci == "github" and self.container is not None

    @property
    def gitlab(self) -> bool:
        return self.ci == "gitlab" and self.container is not None

    @property
    def libraries(self) -> list[Library]:
        return [libraries()[name] for name in self.cuda_libraries]

    @property
    def uses(self) -> dict[str, bool]:
        return {name: name in self.cuda_libraries for name in libraries()}

    @property
    def libraries_to_install(self) -> list[Library]:
        needed = {name for library in self.libraries for name in library.needs or ()}
        return [libraries()[name] for name in sorted(needed.union(self.cuda_libraries))]

    @property
    def links_driver(self) -> bool:
        return any(library.driver for library in self.libraries)

    @property
    def apt_packages(self) -> list[str]:
        rows = packages()["apt"].items()
        return [n for need, names in rows if need == "always" or getattr(self, need) for n in names]

    def windows_packages(self, toolkit: Toolkit) -> list[str]:
        """The parts of NVIDIA's Windows installer that the build needs."""
        parts = packages()["windows"]
        names = parts["always"] + [n for lib in self.libraries_to_install for n in lib.windows]
        return [name for name in names if toolkit.version.major >= parts["since"].get(name, 0)]

    @property
    def coverage(self) -> list[tuple[str, str, str]]:
        """Each capability that runs the build: its number, its cards, and how."""
        rows: list[tuple[str, str, str]] = []
        for number, row in capabilities().items():
            if row.cards and (code := self.architectures.code_for(number)):
                rows.append((f"{number // 10}.{number % 10}", row.label, code))
        return rows

    @property
    def drivers(self) -> dict[int, int]:
        """The oldest driver branch for each major version of the toolkit."""
        return {toolkit.version.major: toolkit.driver for toolkit in self.toolkits}
