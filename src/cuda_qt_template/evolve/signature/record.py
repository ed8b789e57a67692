"""The comment in a kernel's header that says how it was added."""

import re

from .model import Signature

_RECORD = re.compile(r'cuda-qt add kernel \w+ "([^"\n]+)"(.*)')


def record_of(name: str, signature: Signature, state: bool, backward: bool) -> str:
    options = [f"--inout {array.name}" for array in signature.inouts]
    if state:
        options.append("--state")
    if backward:
        options.append("--backward")
    return " ".join([f'cuda-qt add kernel {name} "{signature.text}"', *options])


def recorded_signature(header_text: str) -> str | None:
    found = _RECORD.search(header_text)
    return found[1] if found else None


def recorded_inouts(header_text: str) -> list[str]:
    found = _RECORD.search(header_text)
    return re.findall(r"--inout (\w+)", found[2]) if found else []
