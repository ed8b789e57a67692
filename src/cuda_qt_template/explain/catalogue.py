"""Typed reader for the tables in failures/, whose format failures/README.md gives."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ..facts import load_table
from ..facts.removals import removals
from ..facts.toolkits import Version

STAGES = ("configure", "compile", "link", "load", "run")
HINT, FIRM = 1, 2

# How each tool says that it lacks the thing at @.
_PHRASINGS = {
    "sign": ["@"],
    "name": [
        "(identifier|error:|no arguments to) @ (is undefined|was not declared|has not been declared"
        "|does not name a type|undeclared|that depend)",
        "(undeclared identifier|unknown type name) @ (?!_)",
        "c(2065|3861):? @ :",
    ],
    "field": ["(has no member (named)?|no member named|c2039:?) @"],
    "header": [
        r"(error:|fatal error|include file:?|source file|源文件|c1083:?[^:]{0,50}:|^)"
        r"(/[\w/.-]{0,80}/include/)? @ (?!pp)"
    ],
    "status": [
        r"cuda (runtime|driver)? (error|failure|initialization failure with error)"
        r" :? (code|number)? [:=(#]{0,2} @ (?!\d)",
        r"(cudagetdevicecount(\(\))?|cuinit) (returned|failed with) (error)? (code)? :? @ (?!\d)",
    ],
    "option": ["nvcc fatal :unknown option -{0,2} @"],
    "library": [
        "(cannot find|unable to find library|library not found for) -l(:lib)? @",
        "-l @ kann nicht gefunden",
        r"lib @ \.(so|a)[\d.]{0,12} (: error adding symbols: dso|: no such file|,needed by)",
        r"ninja:error: [\w/.:+()-]{0,200} @ \.lib,needed by",
        r"library @ not found",
        r"no rule to make target [\w/.+-]{0,200}(lib @ \.(so|a)|/ @ \.lib)",
        r"lnk1(181|104)((?!\.lib|\.obj).){0,200}?(file|datei|[^a-z\d_.-]) @ \.lib",
        r"cuda_ @ _library (\(advanced\)|linked by target|-notfound)",
    ],
}


class Sign(NamedTuple):
    pattern: str
    strength: int
    required: str
    forbidden: str
    command: str
    in_warning: bool


class Case(NamedTuple):
    """A variety of a failure or of a phrase. failures/README.md says what each key means."""

    message: str = ""
    log: str = ""
    system: str = ""
    cuda_below: str = ""
    cuda_from: str = ""
    cmake_below: str = ""
    when: Sequence[str] = ()
    unless: Sequence[str] = ()
    let: Mapping[str, str] = {}
    id: str = ""
    rule_out: bool = False
    cause: str = ""
    fix: str = ""
    text: str = ""


class Failure(NamedTuple):
    id: str
    stage: str
    shows: str
    cause: str
    fix: str
    fix_on: dict[str, str]
    cases: tuple[Case, ...]
    signs: tuple[Sign, ...]

    def fix_for(self, systems: tuple[str, ...]) -> str:
        return next((self.fix_on[system] for system in systems if system in self.fix_on), self.fix)


def _sign(row: Any) -> Sign:
    row = row if isinstance(row, dict) else {"sign": row}
    (kind,) = row.keys() & _PHRASINGS.keys()
    spellings = "|".join(each.replace("@", f"(?:{row[kind]})") for each in _PHRASINGS[kind])
    pattern, required, forbidden = (
        text.replace(" ", "") for text in (spellings, row.get("with", ""), row.get("without", ""))
    )
    strength = row.get("strength", FIRM)
    return Sign(pattern, strength, required, forbidden, row.get("command", ""), "warning" in row)


@cache
def additions() -> list[tuple[Version, Sign]]:
    """Signs that a toolkit is older than a release."""
    table = load_table(Path(__file__).with_name("additions.yaml"))
    return [
        (Version.parse(release), _sign({kind: pattern}))
        for release, row in table.items()
        for kind, pattern in row.items()
    ]


def _signs_of_removals(failure_id: str) -> Iterator[Sign]:
    """The use of something that is gone, where the name alone shows it."""
    for removal in removals():
        own_id = "cuda13-removed-api" if removal.release.major == 13 else "removed-cuda-api"
        if own_id != failure_id:
            continue
        if removal.names and not removal.use:
            yield _sign({"name": "|".join(removal.names).lower()})
        if removal.headers:
            yield _sign({"header": "|".join(map(re.escape, removal.headers)).lower()})
        if removal.fields:
            yield _sign({"field": "|".join(removal.fields).lower(), "with": removal.struct.lower()})


@cache
def phrases() -> dict[str, tuple[Case, ...]]:
    table = load_table(Path(__file__).with_name("phrases.yaml"))
    return {name: tuple(Case(**case) for case in cases) for name, cases in table.items()}


def _failure(stage: str, row: dict[str, Any]) -> Failure:
    cases = tuple(Case(**case) for case in row.get("cases", ()))
    signs = (*map(_sign, row["signs"]), *_signs_of_removals(row["id"]))
    if row["id"] == "toolkit-too-old":
        signs += tuple(sign for _, sign in additions())
    return Failure(**{"stage": stage, "fix_on": {}, **row, "cases": cases, "signs": signs})


@cache
def failures() -> dict[str, Failure]:
    return {
        row["id"]: _failure(stage, row)
        for stage in STAGES
        for row in load_table(Path(__file__).with_name("failures") / f"{stage}.yaml")
    }
