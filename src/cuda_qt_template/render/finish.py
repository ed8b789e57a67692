"""The last step of generation.

The hook runs this file by path in a new process, so it imports only the standard library.
"""

import io
import os
import re
import shlex
import sys
from pathlib import Path


def answers_not_rendered(project_dir: str, answer_lines: list[str]) -> list[str]:
    """The checked answers that the project on disk does not have."""
    with open(os.path.join(project_dir, ".cuda-qt.yaml"), "rb") as file:
        stored = {line.strip() for line in file}
    return [line for line in answer_lines if line.encode() not in stored]


def announce(project_dir: str, commands: list[str], remark: str = "") -> None:
    print(f"Created {project_dir}. Next:\n")
    for command in [*_enter(project_dir), *commands]:
        print(f"    {command}")
    if remark:
        print(f"\n{remark}")


def _enter(folder: str) -> list[str]:
    if folder.startswith("-"):
        folder = os.path.join(".", folder)
    if sys.platform != "win32":
        return [f"cd {folder if _is_plain(folder, '_-./') else shlex.quote(folder)}"]
    # cmd.exe's cd stays on its drive. Both it and PowerShell know pushd, which does not.
    verb = "pushd" if os.path.splitdrive(folder)[0] else "cd"
    if _is_plain(folder, "_-.:\\"):
        return [f"{verb} {folder}"]
    if not set(folder) & set("$`[]“”"):
        return [f'{verb} "{folder}"']
    literal = re.sub("['‘’]", r"\g<0>\g<0>", folder)
    return [f'in cmd.exe:     {verb} "{folder}"', f"in PowerShell:  cd -LiteralPath '{literal}'"]


def _is_plain(text: str, punctuation: str) -> bool:
    return all(c.isalnum() or c in punctuation for c in text)


def run_as_hook(
    files: dict[str, str],
    existing_files: list[str],
    may_overwrite: bool | None,
    incomplete_file: str,
    answer_lines: list[str],
    warnings: list[str],
    commands: list[str],
    remark: str,
) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    project_dir = os.getcwd()
    kept = [] if may_overwrite else [name for name in files if name in existing_files]
    for name, text in files.items():
        if name not in kept:
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(text.encode())
    os.remove(incomplete_file)
    different = [name for name in kept if Path(name).read_bytes() != files[name].encode()]
    if different and may_overwrite is None:
        warnings.append(
            f"warning: these files exist, and were kept: {', '.join(different)}\n"
            "  fix: to replace them, delete them and generate again, or run cookiecutter -f"
        )
    if missing := answers_not_rendered(project_dir, answer_lines):
        warnings.append(
            f"warning: the files that were kept come from other answers than {', '.join(missing)}\n"
            "  fix: the mixture is unchecked; generate into an empty folder, or run cuda-qt update"
        )
    for warning in warnings:
        print(warning, file=sys.stderr)
    announce(project_dir, commands, remark)
