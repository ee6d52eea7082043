"""A decorated function, as the compiler knows it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from warpwalk.numba import types


class Function(types.Compiled):
    """A kernel or a callee. A signature is anything that `types.parse_signature` takes."""

    def __init__(
        self,
        py_func: Callable[..., Any],
        *,
        device: bool,
        signatures: Iterable[object] = (),
        fastmath: bool = False,
        debug: bool = False,
        max_threads: int = 0,
    ) -> None:
        self.py_func = py_func
        self.device = device
        self.declared = tuple(map(types.parse_signature, signatures))
        self.fastmath = fastmath
        self.debug = debug
        self.max_threads = max_threads
