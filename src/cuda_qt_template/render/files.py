"""A project's files, in memory."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from .. import TEMPLATE_ROOT
from ..answers.files import ANSWERS_FILE
from ..answers.project import Project
from ..answers.questions import manifest
from .escaping import FILTERS
from .features import Feature, Owner, features_of
from .record import RECORD_FILE, Original, Record, digest_of, pack

# Cookiecutter writes this beside the base, and the hook that adds the features takes it away.
INCOMPLETE_FILE = "INCOMPLETE.txt"


def project_files(project: Project) -> dict[str, str]:
    """What stock cookiecutter writes for these answers."""
    record = record_of(project)
    texts = {name: file.text or "" for name, file in record.files.items()}
    return texts | {RECORD_FILE: pack(without_answers_file(record))}


def record_of(project: Project) -> Record:
    """Every file with its text, but for the record itself."""
    files: dict[str, Original] = {}
    for feature in features_of(project):
        files |= _feature_files(feature, project)
    return Record(project.template_version, project.answers, dict(sorted(files.items())))


def without_answers_file(record: Record) -> Record:
    """That file is never merged: an update writes the answers into it."""
    files = {name: file for name, file in record.files.items() if name != ANSWERS_FILE}
    return record._replace(files=files)


def _feature_files(feature: Feature, project: Project) -> dict[str, Original]:
    variables = {"project": project}
    files = {}
    for source in sources_in(feature.folder):
        owner = feature.owner_of(source)
        path = feature.folder / source
        text = path.read_text("utf-8") if owner is Owner.TEMPLATE else _rendered(path, variables)
        name = _rendered_name(source, variables)
        files[name] = Original(feature.name, owner, digest_of(text), text)
    return files


def file_names_of(feature: Feature, project: Project) -> list[str]:
    return [_rendered_name(source, {"project": project}) for source in sources_in(feature.folder)]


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
    return sorted(names - {RECORD_FILE, INCOMPLETE_FILE})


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
