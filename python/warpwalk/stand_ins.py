"""The import hook by which `numba`, and where need be `numpy` and `matplotlib`, name our own."""

from __future__ import annotations

import importlib
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec
from types import ModuleType

IN_BROWSER = sys.platform == "emscripten"

NUMBA = {"numba": "warpwalk.numba", "numba_cuda_mlir": "warpwalk.numba"}


class StandIns:
    """A finder and loader that gives a module of ours a second name."""

    def __init__(self, packages: dict[str, str]) -> None:
        self.packages = packages
        self.hidden: dict[str, ModuleType] = {}

    def covers(self, name: str) -> bool:
        return name.partition(".")[0] in self.packages

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not self.covers(name):
            return None
        return ModuleSpec(name, self, loader_state=self._find(name))  # type: ignore[arg-type]

    def _find(self, name: str) -> object:
        """A part of a package is a module in its folder, or else an attribute of it."""
        if name in self.packages:
            return importlib.import_module(self.packages[name])
        parent_name, _, part = name.rpartition(".")
        parent = sys.modules[parent_name]
        if find_spec(own_name := f"{parent.__name__}.{part}"):
            return importlib.import_module(own_name)
        if hasattr(parent, part):
            return getattr(parent, part)
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        sys.modules[module.__name__] = module.__spec__.loader_state


def wants_own_numpy() -> bool:
    return IN_BROWSER or os.environ.get("WARPWALK_NUMPY") == "own"


def _packages() -> dict[str, str]:
    packages = dict(NUMBA)
    own_numpy = wants_own_numpy() or not find_spec("numpy")
    if own_numpy:
        packages["numpy"] = "warpwalk.numpy"
    if own_numpy or not PathFinder.find_spec("matplotlib"):
        packages["matplotlib"] = "warpwalk.script.matplotlib"
        packages["pylab"] = "warpwalk.pyplot"
    return packages


def active() -> StandIns | None:
    return next((finder for finder in sys.meta_path if isinstance(finder, StandIns)), None)


def _take_modules(hook: StandIns) -> dict[str, ModuleType]:
    return {name: sys.modules.pop(name) for name in list(sys.modules) if hook.covers(name)}


def install() -> None:
    """The real packages, if they were imported, are out of sight until `uninstall`."""
    if not active():
        hook = StandIns(_packages())
        hook.hidden = _take_modules(hook)
        sys.meta_path.insert(0, hook)


def uninstall() -> None:
    if hook := active():
        sys.meta_path.remove(hook)
        _take_modules(hook)
        sys.modules.update(hook.hidden)


@contextmanager
def installed() -> Iterator[None]:
    outermost = not active()
    install()
    try:
        yield
    finally:
        if outermost:
            uninstall()
