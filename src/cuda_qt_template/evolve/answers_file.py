"""Writes new answers into a project's .cuda-qt.yaml, and keeps the owner's comments there."""

import io
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.error import YAMLError

from ..answers.files import ANSWERS_FILE
from ..answers.findings import Refusal, error
from ..answers.typed import normal_key

_NEVER_WRAP = 1 << 20


def with_new_answers(mine: str, generated: str) -> str:
    if mine == generated or not _has_own_comments(mine, generated):
        return generated
    yaml = YAML()
    yaml.preserve_quotes = True
    yaml.width = _NEVER_WRAP
    try:
        document, wanted = yaml.load(mine), yaml.load(generated)
    except YAMLError as problem:
        reason = f"its comments cannot be kept: {' '.join(str(problem).split())[:200]}"
        raise Refusal(error(ANSWERS_FILE, reason, "save it as UTF-8 YAML")) from None
    if "default_context" not in document:  # the answers stand beside the version
        wanted.update(wanted.pop("default_context"))
    _take_values(document, wanted)
    text = io.StringIO()
    yaml.dump(document, text)
    return text.getvalue()


def _has_own_comments(mine: str, generated: str) -> bool:
    return any("#" in line for line in set(mine.splitlines()) - set(generated.splitlines()))


def _take_values(mapping: CommentedMap, wanted: CommentedMap) -> None:
    spellings: dict[str, Any] = {normal_key(str(key)): key for key in mapping}
    for name, key in spellings.items():
        if name not in wanted:
            _remove_but_keep_comment(mapping, key)
    for position, (name, value) in enumerate(wanted.items()):
        key = spellings.get(name)
        if key is None:
            mapping.insert(position, name, value)
        elif isinstance(value, CommentedMap) and isinstance(mapping[key], CommentedMap):
            _take_values(mapping[key], value)
        else:
            mapping[key] = value


def _remove_but_keep_comment(mapping: CommentedMap, key: object) -> None:
    """The comment beside a key, and the lines below it, go above the next key."""
    keys = list(mapping)
    comment = mapping.ca.items.get(key, [None] * 3)[2]
    following = keys[keys.index(key) + 1 :]
    del mapping[key]
    if comment and len(keys) > 1:
        lines = [line.strip().removeprefix("#").strip() for line in comment.value.splitlines()]
        neighbour = following[0] if following else keys[-2]
        mapping.yaml_set_comment_before_after_key(neighbour, "\n".join(filter(None, lines)))
