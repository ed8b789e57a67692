"""Unresolved symbols, decided by who provides them."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ..facts import load_table
from .catalogue import FIRM, HINT

_MOST_SYMBOLS = 500
# Wrapping may have taken any space. MSVC's words change with its language, so there the name is
# the first thing that is quoted or that no language would spell so.
_UNRESOLVED = re.compile(
    r"(?:undefined ?(?:reference ?to ?(?:symbol)?|symbol:)"
    r"|LNK20(?:01|19)[\s:]*(?:unresolved ?external ?symbol|.{0,60}?(?=['_]|\b[a-z]+[A-Z_])))"
    r"[ \ufffd]*(?:' ?(?P<quoted>[^']{1,400})|(?P<bare>[\w@.:]{1,400}(?:\(|, version \w+)?))",
    re.ASCII,
)
_DECORATION = re.compile(r"^(?:.*__(?:cdecl|thiscall|stdcall) |.* (?=[\w:]+::\w+$)|_*imp_+)")
_SOUNDS_LIKE_CUDA = re.compile("(?i)cuda|kernel|gpu|launch|_cu$")


class Symbol(NamedTuple):
    span: tuple[int, int]
    name: str
    failure: str
    strength: int
    library: str = ""


@cache
def _providers() -> list[tuple[re.Pattern[str], str, int, str]]:
    return [
        (re.compile(row["name"]), row["failure"], row.get("strength", FIRM), row.get("library", ""))
        for row in load_table(Path(__file__).with_name("symbols.yaml"))
    ]


def unresolved(text: str, has_cuda_code: bool) -> Iterator[Symbol]:
    """Each symbol in the text whose absence has a known cause."""
    strangers: dict[str, tuple[int, int]] = {}
    is_only_strangers = True
    for match in islice(_UNRESOLVED.finditer(text), _MOST_SYMBOLS):
        name = (match["quoted"] or match["bare"]).strip()
        if not name.startswith(("vtable", "typeinfo", "operator")):
            name = _DECORATION.sub("", name)
        provider = next((row[1:] for row in _providers() if row[0].match(name)), None)
        if provider and provider[0] != "none":
            yield Symbol(match.span(), name, *provider)
        if provider or "imp_" in match[0] or "dllimport" in match[0]:
            is_only_strangers = False
        else:
            strangers.setdefault(name, match.span())
    # Many unknown names, or some beside a library's, are more likely another library's.
    few_beside_cuda = has_cuda_code and is_only_strangers and len(strangers) <= 3
    for name, span in strangers.items():
        if few_beside_cuda or _SOUNDS_LIKE_CUDA.search(name.partition("(")[0]):
            yield Symbol(span, name, "c-linkage-mismatch", HINT)
