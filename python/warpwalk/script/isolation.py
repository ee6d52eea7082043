"""In the browser one interpreter serves every run. Each gets a folder, and leaves nothing behind.

This keeps runs repeatable. What keeps a script from the network and the site is the sandbox.
"""

from __future__ import annotations

import atexit
import builtins
import gc
import importlib
import linecache
import os
import random
import shutil
import sys
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from types import ModuleType
from typing import Any

from warpwalk import driver, sources

FOLDER = Path("/tmp/run")
HEAP_TYPE = 1 << 9
IMMUTABLE_TYPE = 1 << 8

# These keep a clock, handlers or settings of the run that imported them.
SHORT_LIVED = {"timeit", "logging", "decimal", "unittest"}


@contextmanager
def isolated(files: list[str], folder: Path = FOLDER) -> Iterator[None]:
    with ExitStack() as stack:
        stack.enter_context(_working_folder(folder, files))
        stack.enter_context(_repeatable_randomness())
        stack.enter_context(warnings.catch_warnings())
        stack.enter_context(_modules_restored(folder))  # after all that patches a module
        stack.callback(sys.meta_path.__setitem__, slice(None), sys.meta_path[:])
        stack.callback(sys.setrecursionlimit, sys.getrecursionlimit())
        stack.callback(sys.settrace, sys.gettrace())
        stack.callback(sys.setprofile, sys.getprofile())
        stack.callback(atexit._clear)
        stack.callback(gc.enable)
        yield


@contextmanager
def _working_folder(folder: Path, names: list[str]) -> Iterator[None]:
    """It starts with the invocation's files. What is new or changed at the end is handed over."""
    given = {folder / name: driver.read_file(name) for name in names}
    folder.mkdir(parents=True, exist_ok=True)
    for path, data in given.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    previous = Path.cwd()
    neighbours = {path for place in (folder.parent, previous) for path in place.iterdir()}
    os.chdir(folder)
    importlib.invalidate_caches()
    try:
        yield
        for path in sorted(folder.rglob("*")):
            if path.is_file() and given.get(path) != (data := path.read_bytes()):
                driver.write_file(str(path.relative_to(folder)), data)
    finally:
        os.chdir(previous)
        left = {path for place in (folder.parent, previous) for path in place.iterdir()}
        for path in (left - neighbours) | {folder}:
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)
        linecache.clearcache()


class Originals:
    """What modules and their classes held when the script first had them in its hands."""

    def __init__(self) -> None:
        self._contents: dict[int, tuple[ModuleType | type, dict[str, Any]]] = {}

    def keep(self, owner: ModuleType | type) -> None:
        if id(owner) in self._contents:
            return
        self._contents[id(owner)] = owner, dict(vars(owner))
        if isinstance(owner, ModuleType):
            for part in list(vars(owner).values()):
                if _is_changeable_class(part) or _is_submodule(part, owner):
                    self.keep(part)

    def restore(self) -> None:
        for owner, original in self._contents.values():
            now = dict(vars(owner))
            for name in now.keys() - original.keys():
                if not _is_submodule(now[name], owner):
                    with suppress(AttributeError, TypeError):
                        delattr(owner, name)
            for name, value in original.items():
                if now.get(name, self) is not value:
                    with suppress(AttributeError, TypeError):
                        setattr(owner, name, value)


def _is_changeable_class(value: object) -> bool:
    return isinstance(value, type) and value.__flags__ & (HEAP_TYPE | IMMUTABLE_TYPE) == HEAP_TYPE


def _is_submodule(value: object, owner: ModuleType | type) -> bool:
    return isinstance(value, ModuleType) and value.__name__.startswith(owner.__name__ + ".")


@contextmanager
def _modules_restored(folder: Path) -> Iterator[None]:
    """Modules stay loaded, so that the next run is quick, but for the script's own."""
    originals = Originals()
    originals.keep(builtins)
    originals.keep(sys)
    loaded = dict(sys.modules)
    real_import = builtins.__import__

    def watched_import(*arguments: Any, **options: Any) -> ModuleType:
        module = real_import(*arguments, **options)
        if sources.is_learners(sys._getframe(1).f_code.co_filename):
            originals.keep(module)
        return module

    builtins.__import__ = watched_import
    sys.dont_write_bytecode = True
    try:
        yield
    finally:
        originals.restore()
        for name in sys.modules.keys() - loaded.keys():
            file = getattr(sys.modules[name], "__file__", None) or ""
            if file.startswith(str(folder)) or name.partition(".")[0] in SHORT_LIVED:
                del sys.modules[name]
        sys.modules.update(loaded)


@contextmanager
def _repeatable_randomness() -> Iterator[None]:
    """Unseeded numbers are the same on each run, so that a link shows what its author saw."""
    real = os.urandom
    os.urandom = random.Random(0).randbytes
    random.seed(0)
    try:
        yield
    finally:
        os.urandom = real
