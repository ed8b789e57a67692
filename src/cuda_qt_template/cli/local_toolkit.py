"""What to say when the toolkit that this machine would use cannot build a project."""

from typing import NamedTuple

from ..answers.findings import Finding, warning
from ..answers.project import Project
from ..host.machine import Installation
from ..host.shell import command_line
from ..host.system import System


class Detour(NamedTuple):
    warning: Finding
    commands: list[str]  # in place of the usual next steps


def detour_for(project: Project, found: list[Installation], system: System) -> Detour | None:
    if not found or not found[0].version or found[0].fits(project):
        return None
    reason = (
        f"this needs CUDA {project.toolkit_span}, so your CUDA {found[0].version} cannot build it"
    )
    commands = ["cmake --workflow --preset release"]
    if other := next((toolkit for toolkit in found if toolkit.fits(project)), None):
        cure = f"build with your CUDA {other.version}, as the next steps will show"
        commands = [f"{command_line('cmake', '-E', 'env', f'CUDACXX={other.nvcc}')} {commands[0]}"]
    elif project.pixi and system.runs_our_pixi:
        cure = f"build with pixi (https://pixi.sh), which brings CUDA {project.pixi.version}"
        commands = ["pixi run test", "pixi run app"] if project.app else ["pixi run test"]
    else:
        cure = f"{system.how_to_get('toolkit', releases=project.toolkit_span)}, and then ask doctor"
        commands = ["cuda-qt doctor ."]
    return Detour(warning("architectures, cuda_version", reason, cure), commands)
