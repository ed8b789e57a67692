"""The wizard's lists of architectures and libraries."""

import re
from collections.abc import Sequence

from questionary import Choice

from ..answers.project import Project
from ..facts.gpus import capabilities
from ..facts.libraries import libraries
from ..facts.toolkits import span, toolkit_for, toolkits
from ..host.machine import Gpu

TYPE_THEM = "type"


def architecture_boxes(
    project: Project, also_tick: Sequence[Gpu], local: Sequence[Gpu]
) -> list[Choice]:
    toolkit = toolkit_for(project.cuda_version) if project.cuda_version else None
    ticked = {target.name for target in project.architectures.targets}
    # Suffixes and keywords have no box, so such an answer goes on to be typed.
    has_boxes = set(str(project.architectures).split(";")) <= {str(n) for n in capabilities()}
    ticked = (ticked if has_boxes else set()) | {str(gpu.capability) for gpu in also_tick}

    boxes = [
        Choice("Type them: GPU names, 90a, all-major, native", TYPE_THEM, checked=not has_boxes)
    ]
    for number, row in reversed(capabilities().items()):
        is_local = any(gpu.capability == number for gpu in local)
        if not (row.cards or is_local):
            continue
        reason = None
        if toolkit and str(number) not in toolkit.targets:
            reason = f"needs CUDA {span([t for t in toolkits() if str(number) in t.targets])}"
        title = f"{number:>3}  {row.label}{' (in this machine)' if is_local else ''}"
        checked = str(number) in ticked and not reason
        boxes.append(Choice(title, str(number), disabled=reason, checked=checked))
    return boxes


def library_boxes(answer: str) -> list[Choice]:
    return [
        Choice(
            f"{name}: {library.purpose}", name, checked=name in re.findall(r"\w+", answer.lower())
        )
        for name, library in libraries().items()
    ]
