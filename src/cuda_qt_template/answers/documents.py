"""YAML and JSON files as people save them, read within limits and with every scalar as written."""

import json
import re
from pathlib import Path
from typing import Any

import yaml

from .findings import Refusal, error

MOST_BYTES = 1 << 20
MOST_VALUES = 20_000
DEEPEST = 10

_TOO_DEEP = f"nests deeper than {DEEPEST} levels"
_TOO_MANY = f"holds more than {MOST_VALUES} values, counting what its aliases repeat"
_TOO_LONG = "is larger than 1 MiB, counting what its aliases repeat"
_ODD_SPACE = re.compile(r"(?m)^(?:[\w -]*:| *)[\xa0\u202f\u3000]")
_DOUBTFUL_COMMENT = re.compile(r" +(#(?:[^\s#\0]| [0-9])[^\r\n\0]{0,200})")


class Pairs(list[tuple[Any, Any]]):
    """A mapping as written, before its keys are checked for repeats."""


class Unquoted(str):
    """YAML text without quotes, whose commas and # may not mean what its writer meant."""

    doubtful_comment = ""


class _TooMuch(Exception):
    pass


def read_document(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as problem:
        reason = f"cannot be read: {problem.strerror}"
        raise Refusal(error(str(path), reason, "give the path of a YAML file")) from None
    return parse_document(data, path)


def parse_document(data: bytes, path: Path) -> Any:
    """Strings, lists and Pairs; from JSON also booleans and None. YAML's null is empty text."""
    try:
        if len(data) > MOST_BYTES:
            raise _TooMuch("is larger than 1 MiB")
        document = _parse(data, path.suffix.lower() == ".json")
        _check_size(document)
    except _TooMuch as problem:
        raise Refusal(error(str(path), str(problem), "keep only plain values in it")) from None
    except yaml.reader.ReaderError as problem:
        reason = f"is not UTF-8 or UTF-16 text (at position {problem.position})"
        raise Refusal(error(str(path), reason, "save it as UTF-8")) from None
    except yaml.MarkedYAMLError as problem:
        raise Refusal(error(str(path), *_reason_and_cure(problem))) from None
    except json.JSONDecodeError as problem:
        reason = f"bad JSON on line {problem.lineno}: {problem.msg}"
        cure = 'write {"key": "value"}, with commas between the entries and no comments'
        raise Refusal(error(str(path), reason, cure)) from None
    return document


def _reason_and_cure(problem: yaml.MarkedYAMLError) -> tuple[str, str]:
    line = f" on line {problem.problem_mark.line + 1}" if problem.problem_mark else ""
    if r"'\t'" in str(problem.problem):
        return f"there is a tab{line}, which YAML does not allow", "replace the tabs with spaces"
    text = (problem.problem_mark and problem.problem_mark.buffer) or ""
    if odd := _ODD_SPACE.search(text):
        number = text.count("\n", 0, odd.end()) + 1
        reason = f"line {number} has a no-break or wide space, which YAML takes for a letter"
        return reason, "type a plain space in its place"
    cure = "write `key: value` with a plain colon and spaces, and 'quote' text with symbols"
    return f"bad YAML{line}: {str(problem.problem)[:200]}", cure


def _parse(data: bytes, is_named_json: bool) -> Any:
    try:
        # PyYAML misreads JSON's tabs and surrogate pairs.
        return json.loads(data, object_pairs_hook=Pairs, parse_int=str, parse_float=str)
    except RecursionError:
        raise _TooMuch(_TOO_DEEP) from None
    except ValueError as not_json:
        try:
            documents = [document for document in yaml.load_all(data, _Loader) if document != ""]
        except yaml.MarkedYAMLError:
            if is_named_json and isinstance(not_json, json.JSONDecodeError):
                raise not_json from None
            raise
    if len(documents) > 1:
        raise _TooMuch("holds several YAML documents (see its `---` lines)")
    return documents[0] if documents else None


def _check_size(document: Any) -> None:
    level, values, characters = [document], 0, 0
    for _ in range(2 * DEEPEST):  # a mapping's pairs are a level too
        containers = [value for value in level if isinstance(value, list | tuple)]
        values += sum(map(len, containers))
        characters += sum(len(value) for value in level if isinstance(value, str))
        if values > 2 * MOST_VALUES or characters > MOST_BYTES:
            raise _TooMuch(_TOO_LONG if characters > MOST_BYTES else _TOO_MANY)
        level = [item for container in containers for item in container]
    if level:
        raise _TooMuch(_TOO_DEEP)


class _Loader(yaml.BaseLoader):
    """The other loaders would turn 12.10 into 12.1, and all would hide a repeated key."""

    _nodes = _depth = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        self._nodes += 1
        if self._nodes > MOST_VALUES or self._depth > DEEPEST:
            raise _TooMuch(_TOO_DEEP if self._depth > DEEPEST else _TOO_MANY)
        event = self.peek_event()  # type: ignore[no-untyped-call]
        if (tag := getattr(event, "tag", None)) and not tag.endswith(":str"):
            problem = f"{tag} would be read as a tag"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)
        self._depth += 1
        node = super().compose_node(parent, index)
        self._depth -= 1
        return node

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        return Pairs(self.construct_pairs(node, deep))

    def construct_scalar(self, node: Any) -> str:
        if node.style:
            return str(node.value)
        text = Unquoted("" if node.value.lower() in ("~", "null") else node.value)
        if comment := _DOUBTFUL_COMMENT.match(node.end_mark.buffer, node.end_mark.pointer):
            text.doubtful_comment = comment[1].rstrip()
        return text
