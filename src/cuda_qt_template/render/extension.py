"""The Jinja extension: it gives templates `project`, and refuses bad answers before any write."""

import json
import os
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from cookiecutter.exceptions import FailedHookException
from jinja2 import Environment
from jinja2.ext import Extension
from jinja2.runtime import Context

from ..answers.check import Review, review
from ..answers.findings import Finding, Refusal, errors_in
from ..answers.naming import default_slug
from ..answers.project import Project
from . import finish, stock
from .escaping import FILTERS
from .features import BASE
from .files import INCOMPLETE_FILE, project_files, record_of
from .record import RECORD_FILE
from .summary import closing_report

# Noted before generation, for the hook after it: each hook gets a Jinja environment of its own.
_existing_files: list[str] = []


class ProjectExtension(Extension):
    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        environment.context_class = _ProjectContext
        environment.filters.update(FILTERS, default_slug=default_slug)
        environment.globals.update(
            check_command_line=lambda: _stop_on(stock.command_line_findings()),
            check_while_prompting=lambda answers: _check(answers) if stock.is_prompting() else "",
            check_answers=_check,
            note_existing_files=_note_existing_files,
            record=lambda answers: _project_files(answers)[RECORD_FILE],
            finishing_steps=_finishing_steps,
        )


class _ProjectContext(Context):
    def resolve_or_missing(self, key: str) -> Any:
        answers = self.parent.get("cookiecutter", {})
        # `_template` appears once prompting is over. The folder's name is rendered next, so this
        # is the last moment before anything is written, and the only one that a replay passes.
        if key not in ("project", "cookiecutter") or "_template" not in answers:
            return super().resolve_or_missing(key)
        project, findings = _reviewed(answers)
        _stop_on([*stock.override_findings(self.parent.get("_cookiecutter", {})), *findings])
        return project if key == "project" else {**answers, **project.answers}


def _reviewed(answers: Mapping[str, Any]) -> Review:
    return _review_json(json.dumps({k: v for k, v in answers.items() if not k.startswith("_")}))


@lru_cache(maxsize=8)
def _review_json(answers: str) -> Review:
    return review(json.loads(answers))


def _stop_on(findings: list[Finding]) -> str:
    if errors_in(findings):
        # Cookiecutter prints this exception without a traceback.
        raise FailedHookException(str(Refusal(*findings)))
    return ""


def _check(answers: Mapping[str, Any]) -> str:
    return _stop_on(list(_reviewed(answers).findings))


def _project_files(answers: Mapping[str, Any]) -> dict[str, str]:
    return _files_of(_reviewed(answers).project)


@lru_cache(maxsize=1)
def _files_of(project: Project) -> dict[str, str]:
    return project_files(project)


def _note_existing_files(answers: Mapping[str, Any]) -> str:
    root = os.path.join(answers.get("_output_dir", "."), _reviewed(answers).project.project_slug)
    names = _project_files(answers)
    _existing_files[:] = [name for name in names if os.path.lexists(os.path.join(root, name))]
    return ""


def _finishing_steps(answers: Mapping[str, Any]) -> str:
    """What the hook needs, as hex so that no text can break out of its source."""
    _check(answers)
    result = _reviewed(answers)
    generated = record_of(result.project).files
    steps: dict[str, object] = {
        "script": finish.__file__,
        "files": {name: file.text for name, file in generated.items() if file.feature != BASE},
        "existing_files": _existing_files,
        "may_overwrite": stock.may_overwrite(),
        "incomplete_file": INCOMPLETE_FILE,
    }
    return json.dumps(steps | closing_report(result)).encode().hex()
