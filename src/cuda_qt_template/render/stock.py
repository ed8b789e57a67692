"""Input that stock cookiecutter would silently drop or change."""

import sys
from collections.abc import Mapping
from typing import Any

from ..answers.check import unknown_key
from ..answers.findings import Finding, Refusal, error
from ..answers.questions import questions
from ..answers.values import refuse_jinja


def _options() -> Mapping[str, Any]:
    """The running command's options; empty when cookiecutter is used as a library."""
    click = sys.modules.get("click")
    context = click.get_current_context(silent=True) if click else None
    return context.params if context else {}


def is_prompting() -> bool:
    return _options().get("no_input") is False


def may_overwrite() -> bool | None:
    """Whether files that exist are to be replaced. None if a library's caller has decided it."""
    skips = _options().get("skip_if_file_exists")
    return None if skips is None else not skips


def command_line_findings() -> list[Finding]:
    given = _options().get("extra_context")
    if not isinstance(given, dict):
        return []
    unknown = [key for key in given if key not in questions() and not key.startswith("_")]
    return [unknown_key(key, questions()) for key in unknown] + override_findings(given)


def override_findings(given: Mapping[str, Any]) -> list[Finding]:
    """Judges answers as they were before cookiecutter rendered them or picked from them."""
    findings: list[Finding] = []
    for name, question in questions().items():
        value = given.get(name)
        if isinstance(value, list) and len(value) > 1 and not question.choices:
            joined = ";".join(map(str, value))
            reason = "cookiecutter takes a YAML list for a menu, and keeps only one entry"
            findings.append(error(name, reason, f'write it as text: {name}: "{joined}"'))
        elif isinstance(value, str) and value != question.default:
            try:
                refuse_jinja(name, value)
            except Refusal as refusal:
                findings += refusal.findings
    return findings
