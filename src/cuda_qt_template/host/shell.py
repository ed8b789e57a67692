"""Commands for people to paste: into a POSIX shell, or on Windows into cmd.exe and PowerShell."""

import os
import re
import shlex
from pathlib import Path

ON_WINDOWS = os.name == "nt"


def command_line(*words: str | Path) -> str:
    if not ON_WINDOWS:
        return shlex.join(map(str, words))
    return " ".join(map(_for_windows, map(str, words)))


def can_be_pasted(word: str) -> bool:
    """Windows' two shells have no common way to write these characters."""
    return not ON_WINDOWS or not re.search('["“”„%$`]', word)


def set_variable(name: str, value: str | Path) -> str:
    return command_line("setx", name, value) if ON_WINDOWS else f'export {name}="{value}"'


def _for_windows(word: str) -> str:
    # PowerShell splits a word that starts with - at a dot or a colon.
    if re.fullmatch(r"-[\w=-]*|[\w.\\/][\w.\\/:=+-]*", word):
        return word
    return '"' + re.sub(r"\\+$", r"\g<0>\g<0>", word) + '"'
