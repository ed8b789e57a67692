"""CUDA toolkit releases."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from . import load_facts


class Version(NamedTuple):
    major: int
    minor: int

    @classmethod
    def parse(cls, text: str) -> "Version":
        major, minor = text.split(".")[:2]
        return cls(int(major), int(minor))

    def __str__(self) -> str:
        return f"{self.major}.{self.minor}"


class Toolkit(NamedTuple):
    version: Version
    targets: frozenset[str]
    deprecated: frozenset[str]
    standards: tuple[int, ...]
    newest_compiler: dict[str, int]
    msvc_toolset: str | None
    visual_studio: int
    driver: int
    image: str | None
    installer: str | None
    conda: bool

    @property
    def lowest_architecture(self) -> int:
        return min(int(name) for name in self.targets if name.isdigit())


# It spans Maxwell to Blackwell on drivers from 525.
PREFERRED = Version(12, 9)


@cache
def toolkits() -> tuple[Toolkit, ...]:
    """Every release that a project can use, oldest first."""
    return _releases("toolkits")


@cache
def all_releases() -> tuple[Toolkit, ...]:
    """With the older ones that other people's logs still show."""
    return _releases("old_toolkits") + toolkits()


def _releases(table: str) -> tuple[Toolkit, ...]:
    releases = []
    inherited: dict[str, Any] = {"deprecates": "", "standards": (), "clang": 0}
    targets: frozenset[str] = frozenset()
    for version, row in load_facts(table).items():
        inherited |= row
        targets = targets.union(str(row.get("adds", "")).split())
        targets = targets.difference(str(row.get("drops", "")).split())
        releases.append(
            Toolkit(
                version=Version.parse(version),
                targets=targets,
                deprecated=targets.intersection(str(inherited["deprecates"]).split()),
                standards=tuple(inherited["standards"]),
                newest_compiler={"gcc": inherited["gcc"], "clang": inherited["clang"]},
                msvc_toolset=inherited["msvc_toolset"],
                visual_studio=inherited["visual_studio"],
                driver=inherited["driver"],
                image=f"nvidia/cuda:{row['image']}" if "image" in row else None,
                installer=row.get("installer"),
                conda=row.get("conda", False),
            )
        )
    return tuple(releases)


def toolkit_for(version: Version) -> Toolkit | None:
    """The release's row. One newer than the table is judged as the newest known."""
    newest = toolkits()[-1]
    if version > newest.version:
        return newest._replace(version=version, image=None, installer=None, conda=False)
    return next((toolkit for toolkit in toolkits() if toolkit.version == version), None)


def nearest(candidates: Sequence[Toolkit], version: Version) -> Toolkit | None:
    """The oldest candidate from `version` on, else the newest before it."""
    later = [toolkit for toolkit in candidates if toolkit.version >= version]
    return later[0] if later else candidates[-1] if candidates else None


def span(releases: Sequence[Toolkit]) -> str:
    first, last = releases[0].version, releases[-1].version
    if last >= toolkits()[-1].version:
        return f"{first} or later"
    return str(first) if first == last else f"{first} to {last}"
