"""Which of a project's files include which."""

import posixpath
import re
from collections import deque
from collections.abc import Collection, Iterable, Mapping

from .checkout import CODE

_COMMENT = re.compile(r"(?s)/\*.*?\*/|//[^\n]*")
_INCLUDE = re.compile(r'(?m)^[ \t]*#[ \t]*include[ \t]*["<](.+?)[">]')


def without_comments(code: str) -> str:
    return _COMMENT.sub(" ", code)


def included_names(code: str) -> list[str]:
    """As they are written."""
    return _INCLUDE.findall(without_comments(code))


def included_files(name: str, code: str, files: Collection[str]) -> list[str]:
    """Those of `files` that this one may include. The include path is not known."""
    if not name.endswith(CODE):
        return []
    found = []
    for written in included_names(code):
        # uic makes ui_window.h of window.ui.
        written = re.sub(r"\bui_(\w+)\.h$", r"\1.ui", written)
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(name), written))
        if beside in files:
            found.append(beside)
        else:
            found += [file for file in files if file.endswith(f"/{written}")]
    return found


def with_all_included(names: Iterable[str], files: Mapping[str, str]) -> dict[str, str]:
    """These files and all that they include, each with the one of `names` that leads to it."""
    reached = {name: name for name in names}
    waiting = deque(reached)
    while waiting:
        name = waiting.popleft()
        for included in included_files(name, files[name], files):
            if included not in reached:
                reached[included] = reached[name]
                waiting.append(included)
    return reached
