"""What the doctor has found, and the cures that several of its checks share."""

from typing import Literal, NamedTuple

from ..facts.toolkits import Toolkit, Version, span, toolkits
from ..host.machine import Driver, Gpu, Installation
from ..host.shell import set_variable
from ..host.system import System
from .tree import Tree


class Survey(NamedTuple):
    system: System
    found: list[Installation]
    driver: Driver
    tree: Tree | None
    cmake: Version | None

    @property
    def chosen(self) -> Installation | None:
        """The toolkit that a build would use, if it works."""
        return self.found[0] if self.found and self.found[0].version else None

    @property
    def toolkit(self) -> Toolkit | None:
        return self.chosen.facts if self.chosen else None

    @property
    def status_of_a_missing_tool(self) -> Literal["warning", "error"]:
        """Another's tree may do without what a generated project needs."""
        return "warning" if self.tree and not self.tree.generated else "error"

    def how_to_get_a_toolkit(self) -> str:
        project = self.tree.project if self.tree else None
        for other in self.found[1:]:
            if other.fits(project) if project else other.facts:
                return set_variable("CUDACXX", other.nvcc)
        releases = span(project.toolkits if project else toolkits())
        cure = self.system.how_to_get("toolkit", releases=releases)
        has_pixi = not self.tree or (self.tree.generated and self._has("pixi.toml"))
        if has_pixi and self.system.runs_our_pixi:
            cure += "; or, in a generated project and without root: pixi run test"
        return cure

    def how_to_build_for(self, gpu: Gpu) -> str:
        is_ours = not self.tree or (self.tree.generated and self._has("CMakePresets.json"))
        command = "cmake --preset release" if is_ours else "cmake -B build"
        command += f" -DCMAKE_CUDA_ARCHITECTURES={gpu.capability}"
        having = [release for release in toolkits() if str(gpu.capability) in release.targets]
        if not having:
            return "use a GPU that a current CUDA toolkit supports"
        lacks_it = self.toolkit and str(gpu.capability) not in self.toolkit.targets
        if self.tree and not self.tree.oldest_cmake:
            toolkit = f", and build with CUDA {span(having)}" if lacks_it else ""
            return f"add sm_{gpu.capability} to the tree's architectures{toolkit}"
        if lacks_it:
            command += f' --fresh "-DCMAKE_CUDA_COMPILER=<the nvcc of CUDA {span(having)}>"'
        return command if is_ours else f"edit the tree's architectures, or run: {command}"

    def _has(self, name: str) -> bool:
        return bool(self.tree and (self.tree.folder / name).exists())
