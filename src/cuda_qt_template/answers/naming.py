"""The project's folder name, and the identifier that follows from it."""

import keyword
import re
import sys
from collections.abc import Mapping

from text_unidecode import unidecode

from ..facts.reserved import declared_names, reserved_names
from .findings import Refusal, error, quoted

LONGEST_SLUG = 64
_BINDING_DEPENDENCIES = ("numpy", "torch", "cupy", "pytest", "pip")


def identifier(slug: str) -> str:
    return slug.lower().replace("-", "_")


def taken_in_python(name: str) -> bool:
    return keyword.iskeyword(name) or name in (*sys.stdlib_module_names, *_BINDING_DEPENDENCIES)


def collision(name: str, answers: Mapping[str, object] | None = None) -> str | None:
    """What already has this global name, in any project or in one with these answers."""
    for place, when, names in declared_names():
        if name in names and all(
            str(wanted) in str((answers or {}).get(key)).split() for key, wanted in when.items()
        ):
            return f"a global name in {place}"
    return reserved_names().get(name)


def default_slug(name: str) -> str:
    """A usable slug for any name."""
    words = re.findall(r"[a-z0-9]+", unidecode(str(name).replace("\0", "")).lower())
    slug = "_".join(words)[: LONGEST_SLUG - len("project_")].rstrip("_") or "gpu_project"
    if slug[0].isdigit():
        return f"project_{slug}"
    return f"{slug}_project" if collision(slug) else slug


def parse_slug(slug: str) -> str:
    if len(slug) > LONGEST_SLUG:
        reason = f"is longer than {LONGEST_SLUG} characters"
    elif not re.fullmatch(r"[A-Za-z0-9_-]+", slug):
        reason = "may hold only ASCII letters, digits, _ and -"
    elif not slug[0].isalpha():
        reason = "must start with a letter, because it becomes a C identifier"
    else:
        return slug
    cure = f"use project_slug={default_slug(slug)}"
    raise Refusal(error("project_slug", f"{quoted(slug)} {reason}", cure))
