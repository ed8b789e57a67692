"""A project as it is on disk, or as it was at a commit."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..answers.documents import parse_document
from ..answers.files import ANSWERS_FILE, answers_in, stamp_in
from .checkout import Checkout, as_generated
from .git import file_at


@dataclass(frozen=True)
class Snapshot:
    checkout: Checkout
    commit: str | None = None  # None for the files on disk

    def read(self, name: str) -> str | None:
        saved = self._bytes(name)
        return None if saved is None else as_generated(saved)

    def version(self) -> str:
        return stamp_in(self._document(), Path(ANSWERS_FILE)).template_version

    def answers(self) -> dict[str, Any]:
        return answers_in(self._document(), Path(ANSWERS_FILE))

    def _document(self) -> object:
        return parse_document(self._bytes(ANSWERS_FILE) or b"", Path(ANSWERS_FILE))

    def _bytes(self, name: str) -> bytes | None:
        if self.commit:
            return file_at(self.checkout.folder, self.commit, name)
        return self.checkout.read_bytes(name)
