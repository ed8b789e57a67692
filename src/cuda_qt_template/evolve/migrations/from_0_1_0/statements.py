"""Takes the owner's own statements out of a CMake file, to put them into one with a new layout."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ....trees.cmake import Call, line_span, read_calls
from ...sides import END, Carried

_COMMENT_LINE = re.compile(r"\s*\S.*\n")


class Statement(NamedTuple):
    """A call, a whole block or a line of comment, with the empty lines above it."""

    text: str
    words: tuple[str, ...]  # the command, its arguments, and then any comments

    @property
    def command(self) -> str:
        return self.words[0]

    @property
    def is_comment(self) -> bool:
        return self.command.startswith("#")

    @property
    def subject(self) -> tuple[str, ...]:
        """What stays the same when the owner edits it."""
        return self.words[: 3 if self.command.startswith("target_") else 2]


class Separated(NamedTuple):
    rest: str  # the template's statements, with the edits that are left to the merge
    own: list[Carried]


def separate_own_statements(
    base: str,
    mine: str,
    new: str,
    id: str,
    places: Mapping[str, str] | None = None,
    edits_are_own: bool = False,
) -> Separated:
    """`places` maps the start of an old statement to the new line that takes what stood above it.

    With `edits_are_own`, an edited statement of the template's is carried over like the owner's.
    """
    generated, written = list(_statements(base)), list(_statements(mine))
    still_generated = {each.words for each in _statements(new)}
    untouched = {each.words for each in written} & {each.words for each in generated}
    missing = [each for each in generated if each.words not in untouched and not each.is_comment]
    replacements = {each: "" for each in missing if each.words in still_generated}
    own: list[Carried] = []
    place = END
    # From the end, since a statement's place is decided by the ones below it.
    for statement in reversed(written):
        if statement.words not in untouched:
            original = next((each for each in missing if each.subject == statement.subject), None)
            if original and (original.command == "macro" or not edits_are_own):
                missing.remove(original)
                addition = _addition(original, statement, new, id)
                if addition is None:
                    replacements[original] = statement.text
                else:
                    replacements[original] = original.text
                    own.append(Carried(place, addition))
            elif statement.words not in still_generated:
                own.append(Carried(place, statement.text))
        for start, new_place in (places or {}).items():
            if statement.words[: len(start.split())] == tuple(start.split()):
                place = new_place
    rest = "".join(replacements.get(each, each.text) for each in generated)
    return Separated(rest, own[::-1])


def _statements(text: str) -> Iterator[Statement]:
    done = 0
    for calls in _calls_by_statement(text):
        start, end = line_span(text, calls[0])[0], line_span(text, calls[-1])[1]
        for line in _COMMENT_LINE.finditer(text, done, max(done, start)):
            yield Statement(line[0], (line[0].strip(),))
            done = line.end()
        words = [word for call in calls for word in (call.name, *call.words)]
        gaps = zip([word.end for word in words], [*(w.start for w in words[1:]), end], strict=True)
        comments = [comment for a, b in gaps for comment in re.findall(r"#.*\S|#", text[a:b])]
        yield Statement(text[done:end], (*(word.text for word in words), *comments))
        done = end
    for line in _COMMENT_LINE.finditer(text, done):
        yield Statement(line[0], (line[0].strip(),))


def _calls_by_statement(text: str) -> Iterator[list[Call]]:
    calls = []
    for call in read_calls(text):
        calls.append(call)
        if not call.blocks and not call.opens_block:
            yield calls
            calls = []
    if calls:  # a block that never ends
        yield calls


def _addition(original: Statement, edited: Statement, new: str, id: str) -> str | None:
    """Where a list of files or libraries has only grown, statements that add the rest."""
    more = [word for word in edited.words if word not in original.words]
    dropped = [word for word in original.words if word not in edited.words]
    are_files_or_targets = all(re.search(r"^[^#]*[./:]", word) for word in more)
    if any(word in new for word in dropped) or not are_files_or_targets:
        return None
    command = original.command
    if command in ("add_library", "add_executable"):
        start = f"target_sources({original.words[1]} PRIVATE"
    elif command == "add_test_program" and original.text.strip() not in new:
        start = f"target_sources({id}_{original.words[1]} PRIVATE"
    elif command in ("target_sources", "target_link_libraries"):
        published = " FILE_SET HEADERS FILES" if "FILE_SET" in original.words else ""
        start = f"{command}({original.words[1]} {original.words[2]}{published}"
    else:
        return None
    return "".join(f"{start} {word})\n" for word in more)
