"""Lets a program import this package and PyTorch in either order, or never import PyTorch."""

import importlib.util
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any


def when_imported(name: str, action: Callable[[ModuleType], None]) -> None:
    """Calls action(module) now if the module is imported already, and otherwise once it is."""
    if module := sys.modules.get(name):
        action(module)
        return
    if name not in _watchers:
        _watchers[name] = _Watcher(name)
        sys.meta_path.insert(0, _watchers[name])
    _watchers[name].actions.append(action)


class _Watcher:
    """An import finder that leaves the finding to the others, and acts after the loading."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.actions: list[Callable[[ModuleType], None]] = []
        self.is_asking_the_others = False

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name != self.name or self.is_asking_the_others:
            return None
        self.is_asking_the_others = True
        try:
            spec = importlib.util.find_spec(name)
        finally:
            self.is_asking_the_others = False
        if spec and spec.loader:
            self._act_after(spec.loader)
        return spec

    def _act_after(self, loader: Any) -> None:
        load = loader.exec_module

        def load_and_act(module: ModuleType) -> None:
            load(module)
            while module.__name__ == self.name and self.actions:  # a loader may serve many modules
                self.actions.pop(0)(module)

        loader.exec_module = load_and_act


_watchers: dict[str, _Watcher] = {}
