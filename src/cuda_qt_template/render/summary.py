"""What to check and to say once a project is written."""

import platform
import sys
from typing import TypedDict

from ..answers.check import Review
from ..answers.project import Project
from .escaping import json_string


class ClosingReport(TypedDict):
    answer_lines: list[str]
    warnings: list[str]
    commands: list[str]
    remark: str


def closing_report(result: Review) -> ClosingReport:
    return ClosingReport(
        answer_lines=[f"{k}: {json_string(v)}" for k, v in result.project.answers.items()],
        warnings=[str(finding) for finding in result.findings],
        commands=_next_commands(result.project),
        remark=_remark(result.project),
    )


def _next_commands(project: Project) -> list[str]:
    program = f"build/release/bin/{project.id}_app"
    if sys.platform == "win32":
        program = rf".\build\release\bin\{project.id}_app.exe"
    return ["cmake --workflow --preset release"] + [program] * project.app


def _remark(project: Project) -> str:
    """No comment goes beside a command: cmd.exe and zsh would take it for arguments."""
    if sys.platform == "win32":
        return 'Do that in Visual Studio\'s "x64 Native Tools" prompt, where MSVC is on PATH.'
    if project.pixi and sys.platform == "linux" and platform.machine() == "x86_64":
        return "If you have no CUDA toolkit, build with: pixi run test"
    return ""
