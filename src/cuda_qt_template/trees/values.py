"""The values of a build file's variables. Each word remembers where it was written."""

from collections.abc import Iterable, Sequence
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

from .conditions import Applies

# Stands in a word for what only running the build could tell.
UNKNOWN = "\N{OBJECT REPLACEMENT CHARACTER}"
_MOST_ITEMS = 20_000
_LONGEST_ITEM = 4000


class Place(NamedTuple):
    file: Path
    line: int


class Item(NamedTuple):
    text: str
    place: Place
    applies: Applies = Applies.ALWAYS
    parts: tuple["Item", ...] = ()  # the values of the variables in it

    def place_of(self, text: str) -> Place:
        """Where this part was written. In `sm_${ARCH}`, 35 was written where ARCH was set."""
        for part in self.parts:
            if text in part.text:
                return part.place_of(text)
        return self.place


Value = list[Item]


def only_if(applies: Applies, value: Iterable[Item]) -> Value:
    if applies is Applies.NEVER:
        return []
    return [
        item if item.applies <= applies else item._replace(applies=applies)
        for item in islice(value, _MOST_ITEMS)
    ]


def appended(old: Value, new: Value) -> Value:
    return (old + new)[:_MOST_ITEMS]


def assigned(old: Value, new: Value, applies: Applies) -> Value:
    """After an assignment under a condition, the old value still stands if the condition fails."""
    if applies is Applies.ALWAYS:
        return only_if(applies, new)
    # In set(FLAGS "${FLAGS} -g"), the old words stand either way.
    repeated = {(item.text, item.place) for item in old} & {(item.text, item.place) for item in new}
    kept = [item for item in old if (item.text, item.place) in repeated]
    replaced = (item for item in old if (item.text, item.place) not in repeated)
    added = (item for item in new if (item.text, item.place) not in repeated)
    return kept + only_if(applies.opposite, replaced) + only_if(applies, added)


def without(value: Value, removed: Value, applies: Applies) -> Value:
    texts = {item.text for item in removed}
    if any(UNKNOWN in text for text in texts):
        return only_if(Applies.UNKNOWN, value)
    kept = [item for item in value if item.text not in texts]
    return kept + only_if(applies.opposite, (item for item in value if item.text in texts))


def joined(pieces: Sequence[str | Value], place: Place) -> Value:
    """One word of text and variables. It gives an item for each value that a variable may have."""
    pieces = [piece for piece in pieces if piece]
    if len(pieces) == 1 and not isinstance(pieces[0], str):
        return pieces[0]
    choices = [[Item(piece, place)] if isinstance(piece, str) else piece for piece in pieces]
    items = []
    for parts in islice(product(*choices), _MOST_ITEMS // 10):
        text = "".join(part.text for part in parts)[:_LONGEST_ITEM]
        applies = min((part.applies for part in parts), default=Applies.ALWAYS)
        items.append(Item(text, place, applies, tuple(p for p in parts if p.place != place)))
    return items


def default_of(value: Value) -> tuple[list[str], Applies]:
    """The words of a value in a default build, and how well they are known."""
    words = [item.text for item in value if item.applies.is_certain and item.text]
    if any(UNKNOWN in word for word in words):
        return words, Applies.UNKNOWN
    sureness = (max(item.applies, item.applies.opposite) for item in value)
    return words, min(sureness, default=Applies.ALWAYS)
