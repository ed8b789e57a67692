"""The one way from raw answers to a Project: every tool comes through here."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ..facts.samples import samples
from .findings import Finding, Refusal, error, errors_in, quoted, suggest
from .naming import default_slug
from .project import Project
from .questions import questions
from .rules import ERROR_RULES, SLUG_RULE, Rule, warnings_for
from .values import as_text, normal_key, parse_value


class Review(NamedTuple):
    project: Project  # with the default in place of any answer that could not be read
    findings: tuple[Finding, ...]


def review(raw: Mapping[str, object], rules: Iterable[Rule] = ERROR_RULES) -> Review:
    """Parses the answers and runs the rules. An answer that is missing or empty is the default."""
    findings = [unknown_key(key, questions()) for key in raw if key not in questions()]
    values: dict[str, Any] = {}
    unreadable = set()
    for name, question in questions().items():
        derived = name == "project_slug"
        default = default_slug(values["project_name"]) if derived else question.default
        try:
            values[name] = parse_value(name, as_text(name, raw.get(name)) or default)
        except Refusal as refusal:
            findings += refusal.findings
            unreadable.add(name)
            values[name] = parse_value(name, default)

    # The description is asked for before the sample, and one that was left as offered follows it.
    if any(values["description"] == sample.description for sample in samples().values()):
        values["description"] = samples()[values["sample"]].description
    project = Project(**values)
    judged = [finding for rule in rules for finding in rule.findings(project)]
    judged += warnings_for(project)
    findings += (finding for finding in judged if unreadable.isdisjoint(finding.answers))
    return Review(project, tuple(findings))


def accept(raw: Mapping[str, object]) -> Review:
    """Like `review`, but raises Refusal unless all the findings are warnings."""
    return _accepted(review(raw))


def accept_stored(raw: Mapping[str, object]) -> Review:
    """Like `accept`, for a project that exists: a name that is reserved today stays its own."""
    return _accepted(review(raw, [rule for rule in ERROR_RULES if rule is not SLUG_RULE]))


def _accepted(result: Review) -> Review:
    if errors_in(result.findings):
        raise Refusal(*result.findings)
    return result


def unknown_key(key: str, known: Iterable[str], kind: str = "an answer") -> Finding:
    name = key if key.isidentifier() and len(key) < 70 else quoted(key)
    return error(name, f"this is not {kind}", suggest(normal_key(key), known))
