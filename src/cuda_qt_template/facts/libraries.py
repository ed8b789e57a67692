"""The toolkit's optional libraries."""

from functools import cache
from typing import NamedTuple

from . import load_facts
from .removals import removals


class Status(NamedTuple):
    base: int
    type: str
    header: str = ""
    negative: bool = False


class Library(NamedTuple):
    name: str
    status: Status
    purpose: str
    title: str
    header: str
    targets: list[str]
    links: list[str]
    package: str
    windows: list[str]
    windows_links: list[str] | None = None
    needs: list[str] | None = None
    driver: bool = False


@cache
def libraries() -> dict[str, Library]:
    rows = load_facts("libraries")["available"].items()
    return {name: Library(name, **row | {"status": Status(**row["status"])}) for name, row in rows}


def retired_libraries() -> dict[str, str]:
    return {name: row.successor for row in removals() for name in row.libraries}
