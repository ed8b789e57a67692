"""Works out what an update does to each file. It writes nothing."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import NamedTuple

from ..answers.check import review
from ..answers.files import ANSWERS_FILE
from ..answers.findings import Finding, Refusal, error
from ..answers.project import Project
from ..answers.questions import questions
from ..render.features import Owner, features_of
from ..render.files import INCOMPLETE_FILE, record_of, without_answers_file
from ..render.record import RECORD_FILE, Record, pack
from .advice import advice_for
from .answers_file import with_new_answers
from .bases import find_true_bases, records_of_unrecorded_answers
from .checkout import CMAKE, CODE, Checkout
from .goal import goal_of
from .history import read_history
from .journal import Request
from .merging import has_markers
from .migrations import migrate_files, migrated_answers, migrated_answers_file
from .outcomes import Action, Outcome, outcomes_of
from .sample import follow_sample
from .settings import carry_settings, check_answers_fit, check_answers_take_effect
from .sides import Sides
from .still_needed import check_nothing_needed_is_gone
from .stored import stored_answers


class Change(NamedTuple):
    action: Action
    before: str | None
    after: str | None
    reason: str = ""


class Update(NamedTuple):
    project: Project
    changes: dict[str, Change]  # in the order of writing
    warnings: list[Finding]
    notes: list[str]

    @property
    def texts(self) -> dict[str, str | None]:
        """What has to be written. None removes a file."""
        return {
            name: each.after for name, each in self.changes.items() if each.before != each.after
        }


def plan_update(checkout: Checkout, request: Request) -> Update:
    warnings: list[Finding] = []
    stored = stored_answers(checkout.folder / ANSWERS_FILE, warnings.append)
    history = read_history(checkout)
    applied = migrated_answers(history.record.answers, checkout.version)
    names = [*history.record.files, *checkout.files_ending_in((*CODE, *CMAKE, ".py", ".qrc"))]
    on_disk = checkout.read_all(names)
    _check_is_whole(checkout, on_disk)

    goal = goal_of(checkout, request, stored, applied, on_disk)
    generated = record_of(goal.project)
    record = without_answers_file(generated)
    unrecorded = records_of_unrecorded_answers(checkout, stored, applied)
    on_disk |= checkout.read_all(name for each in [record, *unrecorded] for name in each.files)

    sides = Sides(goal.project.id, dict(history.record.files), dict(on_disk), dict(record.files))
    find_true_bases(checkout, sides, unrecorded, history.earlier)
    _bring_back_what_is_asked_for(sides, goal.project, request.answers)
    asked = {*request.answers, *goal.changed}
    check_answers_fit(goal.project, carry_settings(sides, asked), asked)
    edited = set(filter(sides.is_edited, sides.mine))
    migrate_files(sides, checkout.version, history.oldest_version)
    for sample in dict.fromkeys(
        [applied["sample"], *(each.answers["sample"] for each in unrecorded)]
    ):
        follow_sample(sides, sample, goal.project.sample)

    outcomes = outcomes_of(sides, on_disk)
    files = {name: each.text for name, each in outcomes.items() if each.text is not None}
    if not any(outcome.has_conflict for outcome in outcomes.values()):
        check_answers_take_effect(files, sides.id, asked)
        check_nothing_needed_is_gone(sides, files, applied, goal.project)

    outcomes = {name: outcomes.get(name, Outcome(None)) for name in sorted({*outcomes, *on_disk})}
    # These two come last, so that they never speak of files that are not written yet.
    outcomes[ANSWERS_FILE] = Outcome(_new_answers_file(checkout, generated))
    outcomes[RECORD_FILE] = Outcome(pack(record))
    changes = {
        name: change
        for name, outcome in outcomes.items()
        if (change := _change(checkout.read(name), outcome, name in edited))
    }
    moves = [f"{old} is now {new}." for new, old in sides.moved.items() if old in edited]
    notes = goal.notes + sides.notes + moves + advice_for(checkout, goal, files)
    return Update(goal.project, changes, warnings + goal.warnings, notes)


def _check_is_whole(checkout: Checkout, files: Mapping[str, str]) -> None:
    if checkout.read(INCOMPLETE_FILE) is not None:
        reason = "the project was generated with cookiecutter's hooks off, so it lacks files"
        raise Refusal(error(INCOMPLETE_FILE, reason, "generate it again, as that file says"))
    for name, text in files.items():
        if has_markers(text):
            cure = "choose what stays between its <<<<<<< and >>>>>>> lines, and commit"
            raise Refusal(error(name, "it still has a merge conflict", cure))


def _new_answers_file(checkout: Checkout, generated: Record) -> str:
    mine = migrated_answers_file(checkout.read(ANSWERS_FILE) or "", checkout.version)
    return with_new_answers(mine, generated.files[ANSWERS_FILE].text or "")


def _bring_back_what_is_asked_for(sides: Sides, project: Project, asked: Collection[str]) -> None:
    """Giving an answer again brings back the shared files of its features that were deleted."""
    features = {feature.name for feature in features_of(project)}
    for answer in questions().keys() & set(asked):
        alternatives = [
            review(project.answers | {answer: choice}).project
            for choice in questions()[answer].choices
        ]
        for other in alternatives:
            other = replace(other, embedded=project.embedded, added=project.added)
            brought = features - {feature.name for feature in features_of(other)}
            for name, file in sides.new.items():
                if file.feature in brought and file.owner is Owner.BOTH and name not in sides.mine:
                    sides.base.pop(name, None)


def _change(before: str | None, outcome: Outcome, was_edited: bool) -> Change | None:
    action: Action
    if outcome.has_conflict:
        action = "conflict"
    elif before == outcome.text:
        return Change("kept", before, before, outcome.reason) if outcome.reason else None
    elif before is None:
        action = "added"
    elif outcome.text is None:
        action = "removed"
    else:
        action = "merged" if was_edited else "replaced"
    return Change(action, before, outcome.text)
