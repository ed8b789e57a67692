"""The folders that a project is made of, as features/features.yaml lists them."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from .. import TEMPLATE_ROOT
from ..answers.project import Project

BASE = "base"
BASE_FOLDER = TEMPLATE_ROOT / "{{cookiecutter.project_slug}}"
FEATURES_FOLDER = TEMPLATE_ROOT / "features"


class Owner(Enum):
    """Who owns a generated file decides what `cuda-qt update` may do to it."""

    TEMPLATE = "template"  # replaced, or merged if it was edited
    BOTH = "both"  # merged three ways
    USER = "user"  # never rewritten once edited, and never brought back once deleted


@dataclass(frozen=True)
class Feature:
    name: str
    conditions: tuple[str, ...]
    usual_owner: Owner
    other_owners: Mapping[str, Owner]

    @property
    def folder(self) -> Path:
        return BASE_FOLDER if self.name == BASE else FEATURES_FOLDER / self.name

    def is_part_of(self, project: Project) -> bool:
        return all(_holds(condition, project) for condition in self.conditions)

    def owner_of(self, source: str) -> Owner:
        for path, owner in self.other_owners.items():
            if source == path or (path.endswith("/") and source.startswith(path)):
                return owner
        return self.usual_owner


@cache
def features() -> tuple[Feature, ...]:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    rows = yaml.load((FEATURES_FOLDER / "features.yaml").read_bytes(), loader)
    return tuple(_feature(name, row) for name, row in rows.items())


def features_of(project: Project) -> list[Feature]:
    return [feature for feature in features() if feature.is_part_of(project)]


def _feature(name: str, row: dict[str, Any]) -> Feature:
    other_owners = {path: owner for owner in Owner for path in row.get(owner.value, ())}
    return Feature(name, tuple(row.get("when", ())), Owner(row.get("owner", "both")), other_owners)


def _holds(condition: str, project: Project) -> bool:
    name, _, key = condition.partition(".")
    value = getattr(project, name)
    return bool(value[key] if key else value)
