"""Puts the messages of GCC, ld, make and the loader back into English."""

import re
from functools import cache
from pathlib import Path

from ..facts import load_table

_MARKS = {**dict.fromkeys('"`‘’“”„«»「」', "'"), "\xa0": " ", "：": ": "}


@cache
def _phrases() -> list[tuple[str, str]]:
    table = load_table(Path(__file__).with_name("translations.yaml"))
    pairs = [(phrase, english) for english, phrases in table.items() for phrase in phrases]
    return sorted(pairs, key=lambda pair: -len(pair[0]))


def in_english(text: str) -> str:
    """Line for line, with every kind of quotation mark as an apostrophe."""
    for mark, plain in _MARKS.items():
        text = text.replace(mark, plain)
    is_ascii = text.isascii()
    for phrase, english in _phrases():
        before, slot, after = phrase.partition("*")
        clue = max(before, after, key=len)
        # One character is far quicker to look for than a phrase.
        if (is_ascii and not phrase.isascii()) or max(clue) not in text or clue not in text:
            continue
        if slot:
            pattern = rf"{re.escape(before)}' ?([^'\n]{{1,500}}?) ?' ?{re.escape(after)}"
            text = re.sub(pattern, english.replace("*", r"'\1'"), text)
        else:
            text = text.replace(phrase, english)
    return text
