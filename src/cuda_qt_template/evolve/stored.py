"""The answers that a project has stored."""

from .. import __version__
from ..answers.check import accept
from ..answers.files import ANSWERS_FILE, read_answers
from ..answers.findings import Refusal, error
from ..answers.project import Project
from .checkout import Checkout


def current_project(checkout: Checkout) -> Project:
    """For commands that write code which needs this release's headers and modules."""
    if checkout.version != __version__:
        reason = f"it comes from template {checkout.version}, and new code needs {__version__}"
        raise Refusal(error(str(checkout.folder), reason, "run cuda-qt update first"))
    return accept(read_answers(checkout.folder / ANSWERS_FILE)).project
