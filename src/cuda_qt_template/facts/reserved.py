"""Names that a project, or a parameter of its kernels, cannot take."""

from functools import cache
from typing import NamedTuple

from . import load_facts


class Declared(NamedTuple):
    place: str
    when: dict[str, str | bool]  # the answers with which a project includes that place
    names: frozenset[str]


@cache
def declared_names() -> tuple[Declared, ...]:
    rows = load_facts("declared_names")
    return tuple(Declared(row["in"], row["when"], frozenset(row["names"].split())) for row in rows)


@cache
def reserved_names() -> dict[str, str]:
    """Each name, and what already has it."""
    groups: dict[str, str] = load_facts("reserved")
    return {name: owner for owner, names in reversed(groups.items()) for name in names.split()}


@cache
def reserved_parameters() -> dict[str, str]:
    """The same, for the parameters of a kernel."""
    groups: dict[str, str] = load_facts("reserved_parameters")
    return {name: owner for owner, names in groups.items() for name in names.split()}
