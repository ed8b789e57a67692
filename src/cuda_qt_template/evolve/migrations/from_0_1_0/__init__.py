"""From 0.1.0 to 0.2.0. All that knows of 0.1.0 is in this folder."""

from ..migration import Migration
from .layout import change_layout
from .record import read_record

_OLD_HEADING = """\
`cuda-qt new --answers .cuda-qt.yaml` makes it again.
# Editing them here does not change the build: see cmake/settings.cmake."""
_NEW_HEADING = "`cuda-qt update KEY=VALUE` changes one, and the project with it."

MIGRATION = Migration(
    release="0.1.0",
    read_record=read_record,
    change_answers=lambda answers: {"sample": "vecadd"} | answers,
    change_answers_file=lambda text: text.replace(_OLD_HEADING, _NEW_HEADING),
    change_files=change_layout,
)
