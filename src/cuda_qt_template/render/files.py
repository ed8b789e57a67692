"""A project's files, in memory."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from .. import TEMPLATE_ROOT
from ..answers.project import Project
from ..answers.questions import manifest
from .baseline import BASELINE_FILE, pack
from .escaping import FILTERS
from .features import Feature, Owner, features_of

# Cookiecutter writes this beside the base, and the hook that adds the features takes it away.
INCOMPLETE_FILE = "INCOMPLETE.txt"


class GeneratedFile(NamedTuple):
    text: str
    feature: str
    owner: Owner


def project_files(project: Project) -> dict[str, str]:
    """What stock cookiecutter writes for these answers."""
    files = {name: file.text for name, file in generated_files(project).items()}
    return files | {BASELINE_FILE: pack(files)}


def generated_files(project: Project) -> dict[str, GeneratedFile]:
    """All but the record of them."""
    files: dict[str, GeneratedFile] = {}
    for feature in features_of(project):
        files |= feature_files(feature, project)
    return dict(sorted(files.items()))


def feature_files(feature: Feature, project: Project) -> dict[str, GeneratedFile]:
    variables = {"project": project}
    files = {}
    for source in sources_in(feature.folder):
        owner = feature.owner_of(source)
        path = feature.folder / source
        text = path.read_text("utf-8") if owner is Owner.TEMPLATE else _rendered(path, variables)
        files[_rendered_name(source, variables)] = GeneratedFile(text, feature.name, owner)
    return files


def render_tree(folder: Path, **variables: object) -> dict[str, str]:
    """Every template in a folder that is no feature, such as those of `add kernel`."""
    return {
        _rendered_name(source, variables): _rendered(folder / source, variables)
        for source in sources_in(folder)
    }


@cache
def sources_in(folder: Path) -> list[str]:
    paths = [path.relative_to(folder) for path in folder.rglob("*") if path.is_file()]
    # pip compiles the template's Python files when it installs them.
    names = {path.as_posix() for path in paths if "__pycache__" not in path.parts}
    return sorted(names - {BASELINE_FILE, INCOMPLETE_FILE})


def _rendered(path: Path, variables: Mapping[str, object]) -> str:
    template = _environment().get_template(path.relative_to(TEMPLATE_ROOT).as_posix())
    return template.render(variables)


def _rendered_name(source: str, variables: Mapping[str, object]) -> str:
    return _name_template(source).render(variables) if "{{" in source else source


@cache
def _name_template(source: str) -> Template:
    return _environment().from_string(source)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATE_ROOT),
        undefined=StrictUndefined,
        keep_trailing_newline=True,
        **manifest()["_jinja2_env_vars"],
    )
    environment.filters.update(FILTERS)
    return environment
