"""One migration for each release, run in order. The last one leads to this release."""

from collections.abc import Mapping
from typing import Any

from ... import __version__
from ...answers.files import ANSWERS_FILE
from ...answers.findings import Refusal, error, quoted
from ...facts.samples import samples
from ...render.features import Owner
from ...render.record import RECORD_FILE, Record
from ..sides import END, Carried, Sides
from ..snapshot import Snapshot
from . import from_0_1_0, from_0_2_0
from .migration import Migration, todays_record

MIGRATIONS: list[Migration] = [from_0_1_0.MIGRATION, from_0_2_0.MIGRATION]


def record_in(snapshot: Snapshot) -> Record:
    """Reads it in the form of the release that the snapshot names."""
    version = snapshot.version()
    readers = {each.release: each.read_record for each in MIGRATIONS} | {__version__: todays_record}
    if version not in readers:
        reason = f"template_version is {quoted(version)}, which was never released"
        raise Refusal(error(ANSWERS_FILE, reason, "restore that line from git"))
    record = readers[version](snapshot)
    if record.version != version:
        reason = f"it says template {version}, but {RECORD_FILE} is of {record.version}"
        raise Refusal(error(ANSWERS_FILE, reason, f'set template_version: "{record.version}"'))
    return record


def migrated_answers(answers: Mapping[str, Any], version: str) -> dict[str, Any]:
    for migration in _since(version):
        answers = migration.migrate_answers(answers)
    return dict(answers)


def migrated_answers_file(text: str, version: str) -> str:
    for migration in _since(version):
        text = migration.change_answers_file(text)
    return text


def migrate_files(sides: Sides, version: str, oldest_version: str) -> None:
    """Old calls can come back after their migration, in a restored file or a merged branch."""
    taken_over = sides.features_taken_over() if _since(version) else set()
    for migration in reversed(_since(version)):
        migration.give_new_files_their_old_names(sides)
    for migration in _since(oldest_version):
        if migration in _since(version):
            migration.migrate_files(sides)
        migration.migrate_calls(sides)
    _keep_samples_whole(sides, taken_over)
    for name, carried in sides.carried.items():
        if carried:
            sides.set_new(name, _with_carried(sides.new_text(name), carried))


def _keep_samples_whole(sides: Sides, features: set[str]) -> None:
    """One release's files of a sample may not compile with another's."""
    for name, file in sides.new.items():
        is_sample = file.feature.partition("/")[0] in samples()
        if is_sample and file.owner is Owner.USER and file.feature in features:
            sides.kept[name] = "it belongs with files of the sample that you edited"


def _since(version: str) -> list[Migration]:
    releases = [migration.release for migration in MIGRATIONS]
    return MIGRATIONS[releases.index(version) :] if version in releases else []


def _with_carried(text: str, carried: list[Carried]) -> str:
    for place in dict.fromkeys(each.place for each in carried):
        block = "".join(each.text for each in carried if each.place == place).strip("\n")
        if block and place != END and f"\n{place}" in text:
            text = text.replace(f"\n{place}", f"\n{block}\n\n{place}", 1)
        elif block:
            text += f"\n{block}\n"
    return text
