"""What kind of system this is, and how things are installed on it."""

import contextlib
import os
import platform
import re
from pathlib import Path
from typing import NamedTuple

from ..facts import load_table

_MARKS = {
    "wsl": ("usr/lib/wsl",),
    "jetson": ("etc/nv_tegra_release",),
    "container": (".dockerenv", "run/.containerenv"),
}


class System(NamedTuple):
    kinds: tuple[str, ...]  # the most particular first, such as wsl, ubuntu, debian
    root: Path = Path("/")

    @classmethod
    def here(cls) -> "System":
        return cls(("windows",)) if os.name == "nt" else cls.of_linux(Path("/"))

    @classmethod
    def of_linux(cls, root: Path) -> "System":
        kinds = [kind for kind, paths in _MARKS.items() if any((root / p).exists() for p in paths)]
        with contextlib.suppress(OSError):
            release = (root / "etc/os-release").read_text("utf-8", "replace")
            for key in ("ID", "ID_LIKE"):
                kinds += " ".join(re.findall(rf"""(?m)^{key}=["']?([\w .-]*)""", release)).split()
        return cls(tuple(kinds), root)

    @property
    def runs_our_pixi(self) -> bool:
        """A generated pixi.toml is for linux-64."""
        is_pc = platform.machine() == "x86_64"
        return is_pc and not {"windows", "jetson"}.intersection(self.kinds)

    def with_toolkit(self, nvcc: Path) -> "System":
        """What goes with conda's toolkit must come from conda too."""
        prefix = os.environ.get("CONDA_PREFIX")
        if prefix and nvcc.is_relative_to(prefix):
            return self._replace(kinds=("conda", *self.kinds))
        return self

    def how_to_get(self, thing: str, **details: object) -> str:
        ways: dict[str, str] = load_table(Path(__file__).with_name("installing.yaml"))[thing]
        return next(ways[kind] for kind in (*self.kinds, "any") if kind in ways).format(**details)
