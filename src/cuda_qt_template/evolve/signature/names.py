"""Names that a kernel's parameter cannot take."""

import keyword
import re

from ...facts.reserved import reserved_names, reserved_parameters
from .types import TYPES

LONGEST_NAME = 40


def why_not_a_name(name: str) -> str | None:
    """The rest of a sentence that starts with the name."""
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]*", name) or "__" in name:
        return "must be ASCII, start with a letter, and have no two underscores in a row"
    if len(name) > LONGEST_NAME:
        return f"is longer than {LONGEST_NAME} characters"
    if keyword.iskeyword(name):
        return "is a keyword in Python"
    if name in TYPES:
        return "is a type"
    if owner := reserved_parameters().get(name):
        return f"is {owner}"
    if re.search("keyword|macro", reserved_names().get(name, "")):
        return f"is {reserved_names()[name]}"
    if re.fullmatch(r"[A-Z]{2}[A-Z0-9_]+|(M|L|P|Py)_\w+|(cuda|Py)[A-Z]\w*", name):
        return "is spelled like the macros of C, CUDA or Python, and may be one"
    if re.fullmatch(r"u?(char|short|int|long|longlong|float|double|half)[1-4]", name):
        return "is a type of CUDA's"
    return None
