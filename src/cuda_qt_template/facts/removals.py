"""Functions, fields, headers and libraries that have left the toolkit."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from . import load_facts
from .toolkits import Version, all_releases


class Removal(NamedTuple):
    release: Version
    what: str
    edit: str
    names: Sequence[str] = ()
    fields: Sequence[str] = ()
    struct: str = "cudaDeviceProp"
    headers: Sequence[str] = ()
    libraries: Sequence[str] = ()
    successor: str = ""
    use: str = ""
    in_device_code: bool = False
    from_architecture: int | None = None

    @property
    def last_release(self) -> Version:
        """The newest toolkit that still has it."""
        return max(each.version for each in all_releases() if each.version < self.release)


@cache
def removals() -> tuple[Removal, ...]:
    return tuple(map(_removal, load_facts("removals")))


def _removal(row: dict[str, Any]) -> Removal:
    typed = (name.replace("*", letter) for name in row.get("names", ()) for letter in "SDCZ")
    names = tuple(dict.fromkeys(typed))
    read: dict[str, Any] = {"release": Version.parse(row["release"]), "names": names}
    return Removal(**row | read)


@cache
def thrust_headers() -> dict[str, str]:
    """For each name that other Thrust headers no longer bring along, its own header."""
    return {name: header for header, names in load_facts("thrust").items() for name in names}
