"""The scopes that are open at one line of a qmake file."""

from .conditions import Applies, Branches


class Scopes:
    """In qmake, `else` comes after its block has closed."""

    def __init__(self, outside: Applies) -> None:
        self._branches = Branches(outside)
        self._taken: list[Applies] = []
        self._last_taken = Applies.UNKNOWN

    @property
    def applies(self) -> Applies:
        return self._branches.applies

    def begin(self, condition: Applies, is_else: bool) -> None:
        earlier = self._last_taken if is_else else Applies.NEVER
        self._branches.begin(min(earlier.opposite, condition))
        self._taken.append(max(earlier, condition))

    def end(self, is_condition: bool = True) -> None:
        self._branches.end()
        taken = self._taken.pop() if self._taken else Applies.UNKNOWN
        if is_condition:
            self._last_taken = taken
