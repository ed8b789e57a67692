"""One line of the doctor's report."""

from typing import Literal, NamedTuple


class Check(NamedTuple):
    check: str
    status: Literal["ok", "warning", "error"]
    detail: str
    fix: str = ""
    places: tuple[str, ...] = ()  # of a blocker in a tree, each as file:line
