"""Answer files, and the mappings in them and in matrix specs."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from .check import unknown_key
from .documents import Pairs, Unquoted, read_document
from .findings import Finding, Refusal, error, quoted, warning
from .typed import normal_key
from .values import TEXT_ANSWERS, as_text

ANSWERS_FILE = ".cuda-qt.yaml"

# Stock cookiecutter's own settings may share a file with the answers.
_STOCK_SETTINGS = ("cookiecutters_dir", "replay_dir", "abbreviations")


class Stamp(NamedTuple):
    """What a project's answers file says beside the answers; empty where it does not."""

    template_version: str
    part_of: str
    added: str  # the features that came from `cuda-qt add`, with spaces between them


def read_stamp(path: Path) -> Stamp:
    return stamp_in(read_document(path), path)


def stamp_in(parsed: object, path: Path) -> Stamp:
    """Judges no other key, as a newer template may have written the file."""
    document = as_mapping(parsed, str(path))
    return Stamp(*(as_text(name, as_plain(document.get(name))) for name in Stamp._fields))


def read_pairs(pairs: list[str]) -> dict[str, str]:
    """The KEY=VALUE words of a command line."""
    if strays := [pair for pair in pairs if "=" not in pair]:
        cure = 'write KEY=VALUE, with quotes around spaces and semicolons: "project_name=My App"'
        raise Refusal(*(error("command line", f"{quoted(s)} is no answer", cure) for s in strays))
    split = (pair.partition("=") for pair in pairs)
    return without_repeats(((normal_key(key), value) for key, _, value in split), "command line")


def read_answers(path: Path, warn: Callable[[Finding], None] = lambda _: None) -> dict[str, Any]:
    return answers_in(read_document(path), path, warn)


def answers_in(
    parsed: object, path: Path, warn: Callable[[Finding], None] = lambda _: None
) -> dict[str, Any]:
    document = as_mapping(parsed, str(path))
    if not document:
        warn(warning(str(path), "holds no answers", "check that it is the file you meant"))
    if "default_context" not in document:
        document = {key: value for key, value in document.items() if key not in Stamp._fields}
    else:
        allowed = ("default_context", *Stamp._fields, *_STOCK_SETTINGS)
        kind = "allowed beside default_context (is it indented?)"
        if strays := [unknown_key(key, allowed, kind) for key in document if key not in allowed]:
            raise Refusal(*strays)
        document = as_mapping(document["default_context"], f"{path}: default_context")
    for name in TEXT_ANSWERS:
        if finding := cut_by_comment(name, document.get(name)):
            warn(finding)
    return {key: as_plain(value) for key, value in document.items()}


def cut_by_comment(name: str, value: object) -> Finding | None:
    """For free text, where `Solver #2` is more likely a name than a name and a comment."""
    if not isinstance(value, Unquoted) or not value.doubtful_comment:
        return None
    whole = f"{value} {value.doubtful_comment}".strip()
    reason = f"YAML takes {quoted(value.doubtful_comment)} for a comment, and leaves it out"
    return warning(name, reason, f"to keep it, put quotes around the text: {quoted(whole)}")


def as_mapping(
    value: object, where: str, spelling: Callable[[str], str] = normal_key
) -> dict[str, Any]:
    if value in (None, ""):
        return {}
    if not isinstance(value, Pairs):
        reason = f"expected `key: value` lines, but found {quoted(as_plain(value))}"
        raise Refusal(error(where, reason, "write each as, say, `front_end: qt`, with the space"))
    return without_repeats(((spelling(str(key)), item) for key, item in value), where)


def without_repeats(pairs: Iterable[tuple[str, Any]], where: str) -> dict[str, Any]:
    mapping = {}
    for key, value in pairs:
        if key in mapping:
            raise Refusal(error(where, f"the key {quoted(key)} is repeated", "give it only once"))
        mapping[key] = value
    return mapping


def as_plain(value: Any) -> Any:
    if isinstance(value, Pairs):
        return {str(key): as_plain(item) for key, item in value}
    if isinstance(value, Unquoted):
        return str(value) or None
    return [as_plain(item) for item in value] if isinstance(value, list) else value
