"""Qt's modules: their classes and their packages."""

import re
from functools import cache
from typing import NamedTuple

from . import load_facts


class QtModule(NamedTuple):
    name: str
    apt5: str
    apt6: str
    classes: str = ""

    @property
    def for_qmake(self) -> str:
        return {"Test": "testlib"}.get(self.name, self.name.lower())


@cache
def qt_modules() -> dict[str, QtModule]:
    return {name: QtModule(name, **row) for name, row in load_facts("qt").items()}


def qt_module_of(class_name: str) -> QtModule | None:
    """As in Qt 6. A header such as QtWidgets, which is a whole module, counts too."""
    for module in qt_modules().values():
        if re.fullmatch(f"Qt{module.name}|Q(?:{module.classes.replace(' ', '')})", class_name):
            return module
    return None
