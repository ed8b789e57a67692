"""The record of what was generated, which a project keeps as the base of later merges.

Each line is a checksum and a piece of JSON. The first has the version and the answers. Then each
file that is shared with the owner has a line with its text, and each feature has one with the
digests of its other files. So git can merge the records of two branches that changed different
files.
"""

import hashlib
import json
import re
from collections import defaultdict
from typing import Any, NamedTuple

from .features import Owner

RECORD_FILE = ".cuda-qt.base"
_HEADER = "# For `cuda-qt update`. Commit it, and never edit it. In a conflict, take either side."
_END = "#"
# Hex without letters, so that no search for a name, however short, finds or replaces anything.
_HIDE_LETTERS = str.maketrans("abcdef", "!%+=^~")
_SHOW_LETTERS = str.maketrans("!%+=^~", "abcdef")
_CHECKSUM_LENGTH = 8


class Original(NamedTuple):
    """A file as it was generated."""

    feature: str
    owner: Owner
    digest: str
    text: str | None  # a stored record has it only for the files that are shared with the owner

    def with_text(self, text: str) -> "Original":
        return self._replace(digest=digest_of(text), text=text)


class Record(NamedTuple):
    version: str
    answers: dict[str, Any]
    files: dict[str, Original]

    def text_of(self, name: str) -> str | None:
        return self.files[name].text if name in self.files else None


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogateescape")).hexdigest()[:16]


def is_inside_project(name: str) -> bool:
    return not re.search(r"^/|[\\:]|(^|/)\.(\.|git)(/|$)", name, re.IGNORECASE)


def pack(record: Record) -> str:
    """Not compressed, since compressed bytes differ between builds of zlib."""
    lines: dict[tuple[str, str], list[object]] = defaultdict(list)
    for name, file in sorted(record.files.items()):
        is_shared = file.owner is Owner.BOTH
        entry = [name, file.feature, file.owner.value, file.digest]
        if is_shared:
            lines["file", name].append([*entry, file.text])
        else:
            lines["feature", file.feature].append([*entry, None])
    values = [[record.version, record.answers], *(lines[key] for key in sorted(lines))]
    return "\n".join([_HEADER, *map(_encoded, values), _END, ""])


def unpack(packed: str) -> Record:
    """Raises ValueError if it is not what `pack` wrote."""
    lines = packed.split("\n")
    if len(lines) < 4 or lines[-2:] != [_END, ""]:
        raise ValueError("it is cut short, or is not a record")
    (version, answers), *groups = map(_decoded, lines[1:-2])
    files = {}
    for group in groups:
        for name, feature, owner, digest, text in group:
            if name in files or not is_inside_project(name):
                raise ValueError(f"{name} stands twice in it, or is not a file of the project")
            files[name] = Original(feature, Owner(owner), digest, text)
    return Record(version, answers, files)


def _encoded(value: object) -> str:
    text = json.dumps(value, separators=(",", ":"))
    return (digest_of(text)[:_CHECKSUM_LENGTH] + text.encode().hex()).translate(_HIDE_LETTERS)


def _decoded(line: str) -> Any:
    digits = line.translate(_SHOW_LETTERS)
    if not re.fullmatch("([0-9a-f]{2})+", digits):
        raise ValueError("it holds other lines, such as those of a merge conflict")
    text = bytes.fromhex(digits[_CHECKSUM_LENGTH:]).decode(errors="replace")
    if digest_of(text)[:_CHECKSUM_LENGTH] != digits[:_CHECKSUM_LENGTH]:
        raise ValueError("one of its lines was changed")
    return json.loads(text)
