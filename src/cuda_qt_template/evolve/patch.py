"""An update as a patch that `git apply` takes."""

import tempfile
from collections.abc import Mapping
from pathlib import Path

from ..render.writing import write_files
from .checkout import Checkout
from .git import git, prefix_of

# Whatever the user's own settings of git say.
_PLAIN_DIFF = ["--no-prefix", "--no-color", "--no-ext-diff", "--no-textconv", "--no-renames", "-U3"]


def patch_of(checkout: Checkout, texts: Mapping[str, str | None]) -> bytes:
    sides = {
        "a": {name: checkout.read_bytes(name) for name in texts},
        "b": checkout.as_bytes(texts),
    }
    # `git apply` reads paths from the top of the repository, wherever it runs.
    prefix = prefix_of(checkout.folder)
    with tempfile.TemporaryDirectory() as scratch:
        for side, files in sides.items():
            Path(scratch, side).mkdir()
            existing = {prefix + name: data for name, data in files.items() if data is not None}
            write_files(Path(scratch, side), existing)
        diff = ["diff", "--no-index", "--binary", *_PLAIN_DIFF, *sides]
        return git(Path(scratch), "-c", "core.autocrlf=false", *diff).stdout
