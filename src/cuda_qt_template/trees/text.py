"""The text of a file in somebody's tree."""

from pathlib import Path

import webencodings

MOST_BYTES = 2 << 20


def read_text(file: Path) -> str:
    """Its start, if it is very long. A file that cannot be read is empty."""
    try:
        with file.open("rb") as stream:
            text: str = webencodings.decode(stream.read(MOST_BYTES), "utf-8")[0]
    except OSError:
        return ""
    return text.replace("\r\n", "\n")
