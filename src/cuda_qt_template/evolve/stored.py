"""The answers that a project has stored."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from .. import __version__
from ..answers.check import accept_stored
from ..answers.files import ANSWERS_FILE, read_answers, read_stamp
from ..answers.findings import Finding, Refusal, error
from ..answers.project import Project
from .checkout import Checkout
from .journal import require_no_unfinished_update
from .migrations import migrated_answers


def stored_answers(path: Path, warn: Callable[[Finding], None] = lambda _: None) -> dict[str, Any]:
    """In today's terms, if the file says which release wrote it. They are not judged."""
    return migrated_answers(read_answers(path, warn), read_stamp(path).template_version)


def current_project(checkout: Checkout) -> Project:
    """For commands that write code which needs this release's headers and modules."""
    require_no_unfinished_update(checkout)
    if checkout.version != __version__:
        reason = f"it comes from template {checkout.version}, and new code needs {__version__}"
        raise Refusal(error(str(checkout.folder), reason, "run cuda-qt update first"))
    project = accept_stored(read_answers(checkout.folder / ANSWERS_FILE)).project
    return replace(project, embedded=checkout.embedded, added=checkout.added)
