"""The kernels that a project can start with."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from . import load_facts


class Sample(NamedTuple):
    kernel: str
    description: str
    own_programs: Sequence[str] = ()


@cache
def samples() -> dict[str, Sample]:
    return {name: Sample(**row) for name, row in load_facts("samples").items()}
