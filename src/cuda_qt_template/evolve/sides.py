"""The three sides of an update. Each step before the merge adjusts them."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..render.features import Owner
from ..render.record import Original, digest_of

END = ""  # as a place: after everything


class Carried(NamedTuple):
    """Lines of the owner's that a migration has taken out of a file, to put into the new one."""

    place: str  # the start of the line that they go above, or END
    text: str


@dataclass
class Sides:
    id: str
    base: dict[str, Original]  # as generated
    mine: dict[str, str]  # as they are now, with the owner's own code and CMake files
    new: dict[str, Original]  # as they would be generated today
    carried: dict[str, list[Carried]] = field(default_factory=lambda: defaultdict(list))
    moved: dict[str, str] = field(default_factory=dict)  # new names, with the old ones
    kept: dict[str, str] = field(default_factory=dict)  # not to be removed or replaced, and why
    notes: list[str] = field(default_factory=list)

    def is_edited(self, name: str) -> bool:
        """Also true of the owner's own files, and false of deleted ones."""
        original = self.base.get(name)
        return name in self.mine and (not original or original.digest != digest_of(self.mine[name]))

    def base_text(self, name: str) -> str:
        return (self.base[name].text or "") if name in self.base else ""

    def new_text(self, name: str) -> str:
        return self.new[name].text or ""

    def set_base(self, name: str, text: str) -> None:
        self.base[name] = (self.base.get(name) or self.new[name]).with_text(text)

    def set_new(self, name: str, text: str) -> None:
        self.new[name] = self.new[name].with_text(text)

    def leave_as_it_is(self, name: str) -> None:
        """The file counts as the owner's version of today's, also where it is missing."""
        self.base[name] = self.new[name]

    def rewrite(self, name: str, change: Callable[[str], str]) -> None:
        """Changes a file in a way that does not count as the owner's edit."""
        was_edited = self.is_edited(name)
        self.mine[name] = change(self.mine[name])
        if not was_edited:
            self.set_base(name, self.mine[name])
        elif self.base_text(name):
            self.set_base(name, change(self.base_text(name)))
        self.carried[name] = [Carried(*map(change, carried)) for carried in self.carried[name]]

    def files_by_feature(self) -> dict[str, list[str]]:
        """The names of the files as generated."""
        features = defaultdict(list)
        for name, original in self.base.items():
            features[original.feature].append(name)
        return features

    def features_taken_over(self) -> set[str]:
        """Those in which the owner has edited a file of their own, such as a sample."""
        users = [name for name, file in self.base.items() if file.owner is Owner.USER]
        return {self.base[name].feature for name in users if self.is_edited(name)}

    def dropped_features(self) -> dict[str, list[str]]:
        """Each feature that the project no longer has, with the files that nothing replaces."""
        staying = {file.feature for file in self.new.values()}
        return {
            feature: [name for name in names if name in self.mine and name not in self.new]
            for feature, names in self.files_by_feature().items()
            if feature not in staying
        }
