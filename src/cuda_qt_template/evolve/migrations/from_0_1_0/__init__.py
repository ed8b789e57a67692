"""From 0.1.0 to 0.2.0. All that knows of 0.1.0 is in this folder."""

from ..migration import Migration
from .layout import change_layout
from .record import read_record

MIGRATION = Migration(
    release="0.1.0",
    read_record=read_record,
    change_answers=lambda answers: {"sample": "vecadd"} | answers,
    change_files=change_layout,
)
