"""A package's names, imported on first use: the compiler and the stand-in import each other."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from importlib import import_module
from types import ModuleType
from typing import Any


def _public(module: ModuleType) -> Collection[str]:
    """The module of types lists its names in `NAMED`."""
    return module.NAMED if hasattr(module, "NAMED") else module.__all__  # type: ignore[no-any-return]


class Exports:
    def __init__(
        self, package: str, *, modules: Iterable[str], all_of: Iterable[str], names: dict[str, str]
    ) -> None:
        """Modules are relative to the package. `names` lists, for a module, what it gives."""
        self._package = package
        self._modules = {module.rpartition(".")[2]: module for module in modules}
        self._all_of = all_of
        self._homes = {name: home for home, listed in names.items() for name in listed.split()}

    def find(self, name: str) -> Any:
        if name in self._modules:
            return import_module(self._modules[name], self._package)
        if name in self._homes:
            return getattr(import_module(self._homes[name], self._package), name)
        if name == "__all__":
            return self.names()
        for home in () if name.startswith("__") else self._all_of:
            if name in _public(module := import_module(home, self._package)):
                return getattr(module, name)
        package = self._package.removeprefix("warpwalk.")
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    def names(self) -> list[str]:
        wholes = (_public(import_module(home, self._package)) for home in self._all_of)
        return [*self._modules, *self._homes, *(name for whole in wholes for name in whole)]
