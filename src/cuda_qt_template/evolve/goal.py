"""The project that an update leads to. Only this is judged, and never the answers before it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from ..answers.check import accept_stored, review
from ..answers.findings import Finding, Refusal, error
from ..answers.naming import collision, identifier
from ..answers.project import Project
from .add_library import check_library_answers
from .checkout import Checkout
from .journal import Request
from .sample import is_deleted, kernel_of

_VIEW_HEADER = "app/view/gpu_view.hpp"
_QUEUE_HEADER = "app/frames/frame_queue.hpp"


class Goal(NamedTuple):
    project: Project
    changed: set[str]  # the answers that differ from those that were applied last
    warnings: list[Finding]
    notes: list[str]


def goal_of(
    checkout: Checkout,
    request: Request,
    stored: Mapping[str, Any],
    applied: Mapping[str, Any],
    files: Mapping[str, str],
) -> Goal:
    """`stored` are the answers in .cuda-qt.yaml, and `applied` those in the record."""
    answers = {"project_slug": applied["project_slug"], **stored, **request.answers}
    notes = []
    sample = review(answers).project.sample
    is_asked = "sample" in request.answers or sample != applied.get("sample")
    if not is_asked and is_deleted(sample, identifier(applied["project_slug"]), files):
        answers["sample"] = "none"
        notes.append(f"You deleted the kernel {kernel_of(sample)}, which counts as sample=none.")

    project, findings = accept_stored(answers)
    project = replace(project, embedded=checkout.embedded)
    _check_slug(project, applied)
    if project.embedded:
        check_library_answers(project)
    if _keeps_view(project, request, files):
        project = replace(project, added=("view",))
    if project.app and not project.queue and _QUEUE_HEADER in files:  # it outlives its sample
        project = replace(project, added=(*project.added, "queue"))

    changed = {name for name, value in project.answers.items() if value != applied.get(name)}
    warnings = [finding for finding in findings if changed.intersection(finding.answers)]
    return Goal(project, changed, warnings, notes)


def _check_slug(project: Project, applied: Mapping[str, Any]) -> None:
    slug = applied["project_slug"]
    if project.project_slug != slug:
        reason = f"{slug} is in the name of every function, so it cannot change"
        cure = "change project_name alone; or generate a new project, and move your code there"
        raise Refusal(error("project_slug", reason, cure))
    owner = collision(project.id, project.answers)
    if owner and not collision(project.id, applied):
        reason = f"with these answers, the project's namespace, {project.id}, collides with {owner}"
        raise Refusal(error("project_slug", reason, "keep the answers as they are"))


def _keeps_view(project: Project, request: Request, files: Mapping[str, str]) -> bool:
    """A view that no sample needs stays for as long as the owner keeps its folder."""
    if "view" in request.features and not project.qt:
        cure = "run cuda-qt update front_end=qt first"
        raise Refusal(error("front_end", "the view is a Qt widget, and there is no window", cure))
    if not project.qt or project.view:
        return False
    return "view" in request.features or _VIEW_HEADER in files
