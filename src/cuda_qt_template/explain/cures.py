"""Chooses the variety of a failure that a log shows, and fills in its cause and its fix."""

import re
from collections.abc import Mapping
from string import Formatter
from typing import NamedTuple

from ..facts.toolkits import Version
from .catalogue import Case, failures, phrases
from .fields import Fields


class Advice(NamedTuple):
    id: str
    cause: str
    fix: str


def advise(failure_id: str, fields: Fields) -> Advice | None:
    """None, where the rest of the log rules the failure out."""
    failure = failures()[failure_id]
    general = {"cause": failure.cause, "fix": failure.fix_for(fields.machine.systems)}
    for case in failure.cases:
        known = _try(case, fields, general)
        if known is None:
            continue
        if case.rule_out:
            return None
        if case.id and not case.cause:
            return advise(case.id, fields)
        cause = _filled(case.cause or "{cause}", fields, known)
        fix = _filled(case.fix or "{fix}", fields, known)
        if cause and fix:
            return Advice(case.id or failure.id, cause, fix)
    return Advice(failure.id, **general)


def _try(case: Case, fields: Fields, outer: Mapping[str, str]) -> dict[str, str] | None:
    """The fields that a case brings, or None if it does not apply."""
    machine = fields.machine
    cuda = machine.toolkit.version if machine.toolkit else None
    if case.system and case.system not in machine.systems:
        return None
    if case.cuda_from and not (cuda and cuda >= Version.parse(case.cuda_from)):
        return None
    for version, limit in ((cuda, case.cuda_below), (machine.cmake, case.cmake_below)):
        if limit and not (version and version < Version.parse(limit)):
            return None
    known = dict(outer)
    for pattern, text in ((case.message, fields.message), (case.log, machine.text)):
        if not (match := re.search(pattern, text)):
            return None
        known |= {name: group for name, group in match.groupdict().items() if group}
    for name, template in case.let.items():
        known[name] = _filled(template, fields, known)
    has_all = all(_value(name, fields, known) for name in case.when)
    return known if has_all and not any(_value(n, fields, known) for n in case.unless) else None


def _filled(template: str, fields: Fields, known: Mapping[str, str]) -> str:
    """Empty, unless the log gives every field that the template names."""
    text = ""
    for plain, name, _, _ in Formatter().parse(template):
        value = _value(name, fields, known) if name else ""
        if name and not value:
            return ""
        text += plain + value
    return text


def _value(name: str, fields: Fields, known: Mapping[str, str]) -> str:
    if name in known:
        return known[name]
    for case in phrases().get(name, ()):
        inner = _try(case, fields, known)
        if inner is not None and (text := _filled(case.text, fields, inner)):
            return text
    value: object = fields
    for part in name.split("."):
        value = getattr(value, part, None)
    return "" if value is None or value is False else str(value)
