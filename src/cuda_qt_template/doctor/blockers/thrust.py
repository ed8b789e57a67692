"""Names of Thrust's that a tree uses without their header."""

import re
from collections.abc import Iterator

from ...facts.removals import thrust_headers
from .compiled import Compiled
from .kinds import Blocker

_USE = re.compile(r"thrust::(\w+)")


class ThrustUses:
    """An include in any file of the tree counts, so that no false alarm is raised."""

    def __init__(self) -> None:
        self._uses: list[Blocker] = []
        self._included: set[str] = set()

    def add(self, file: Compiled) -> None:
        self._included.update(include.text.lstrip('"') for include in file.code.includes)
        source = file.code.source
        for use in _USE.finditer(source.code):
            if header := thrust_headers().get(use[1]):
                applies = min(file.applies, file.code.applies_at(use.start()))
                place = source.place(use.start())
                self._uses.append(
                    Blocker("thrust-header", place, applies, use[0], {"header": header})
                )

    def without_header(self) -> Iterator[Blocker]:
        return (use for use in self._uses if f"thrust/{use.fields['header']}" not in self._included)
