"""A generated project on disk, whose files may have CRLF line ends or a byte order mark."""

import os
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from .. import __version__
from ..answers.files import ANSWERS_FILE, read_stamp
from ..answers.findings import Refusal, error, quoted
from ..render.writing import write_files

HEADERS = (".cuh", ".h", ".hh", ".hpp", ".hxx")
SOURCES = (".c", ".cc", ".cpp", ".cxx", ".cu")
CODE = HEADERS + SOURCES
CMAKE = ("CMakeLists.txt", ".cmake")
_SIGNS_OF_ANOTHER_TREE = {"CMakeCache.txt", "pyvenv.cfg", ".git", ANSWERS_FILE}


class Checkout:
    def __init__(self, folder: Path | None) -> None:
        """With no folder, the nearest project at or above the working one."""
        places = [folder.resolve()] if folder else [Path.cwd(), *Path.cwd().parents]
        found = next((place for place in places if (place / ANSWERS_FILE).is_file()), None)
        if not found:
            reason = f"it has no {ANSWERS_FILE}, so it is not a generated project"
            cure = "name one with --project. An application gets one with `cuda-qt add library`"
            raise Refusal(error(str(places[0]), reason, cure))
        self.folder = found
        stamp = read_stamp(found / ANSWERS_FILE)
        self.version = stamp.template_version
        self.embedded = bool(stamp.part_of)
        self.added = tuple(stamp.added.split())
        _check_version(self.version, str(found / ANSWERS_FILE))

    def read(self, name: str) -> str | None:
        """The text as the template would have written it."""
        saved = self.read_bytes(name)
        return None if saved is None else as_generated(saved)

    def read_all(self, names: Iterable[str]) -> dict[str, str]:
        """Those that exist."""
        return {name: text for name in names if (text := self.read(name)) is not None}

    def read_bytes(self, name: str) -> bytes | None:
        path = self.folder / name
        return path.read_bytes() if path.is_file() else None

    def write(self, texts: Mapping[str, str | None]) -> None:
        """None removes a file."""
        write_files(self.folder, self.as_bytes(texts))

    def as_bytes(self, texts: Mapping[str, str | None]) -> dict[str, bytes | None]:
        """A file keeps its own line ends and mark. A new one gets the project's line ends."""
        usual = (self.read_bytes(ANSWERS_FILE) or b"").removeprefix(BOM_UTF8)
        return {
            name: None if text is None else _saved_like(self.read_bytes(name) or usual, text)
            for name, text in texts.items()
        }

    def code_files(self) -> Iterator[str]:
        """The names of its C, C++ and CUDA files."""
        return self.files_ending_in(CODE)

    def files_ending_in(self, endings: tuple[str, ...]) -> Iterator[str]:
        """Leaves out builds, environments, submodules and other generated projects."""
        for parent, folders, files in os.walk(self.folder):
            here = Path(parent).relative_to(self.folder)
            is_foreign = not _SIGNS_OF_ANOTHER_TREE.isdisjoint([*files, *folders])
            if here.parts and (is_foreign or here.name == "build" or here.name.startswith(".")):
                folders.clear()
            else:
                yield from ((here / file).as_posix() for file in files if file.endswith(endings))


def as_generated(saved: bytes) -> str:
    text = saved.removeprefix(BOM_UTF8).decode(errors="surrogateescape").replace("\r\n", "\n")
    return text if text.endswith("\n") or not text else f"{text}\n"


def version_number(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]


def _saved_like(model: bytes, text: str) -> bytes:
    if 2 * model.count(b"\r\n") > model.count(b"\n"):
        text = text.replace("\n", "\r\n")
    mark = BOM_UTF8 if model.startswith(BOM_UTF8) else b""
    return mark + text.encode(errors="surrogateescape")


def _check_version(version: str, where: str) -> None:
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,9}){2}", version):
        reason = f"template_version is {quoted(version)}, which is no version of the template"
        raise Refusal(error(where, reason, "restore that line from git"))
    if version_number(version) > version_number(__version__):
        reason = f"the project comes from template {version}, which is newer than {__version__}"
        raise Refusal(error(where, reason, "upgrade cuda-qt: pipx upgrade cuda-qt-template"))
