"""What a cure is computed from, and what it comes to."""

import re
from typing import NamedTuple

from .build_machine import BuildMachine
from .symbols import Symbol


class Evidence(NamedTuple):
    message: str
    symbols: tuple[Symbol, ...]
    machine: BuildMachine
    nvcc_command: str

    def find(self, pattern: str) -> str:
        """The pattern's group in the message, whose lines may have been wrapped anywhere."""
        match = re.search(pattern, self.message.replace("\n", ""))
        return match[1] if match else ""


class Advice(NamedTuple):
    id: str
    cause: str
    fix: str
