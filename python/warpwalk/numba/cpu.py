"""`@jit` and `@njit`. On the host such a function runs as Python, and a kernel may call it too."""

from __future__ import annotations

import functools
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np

from warpwalk.compiler import Function
from warpwalk.messages import Refusal
from warpwalk.numba import inspection, signatures, types, widening

prange = range


class HostFunction(Function):
    """A function with a side for the host, as well as one for the device."""

    __name__: str

    def __init__(self, py_func: Callable[..., Any], declared: Any = (), **options: Any) -> None:
        py_func = getattr(py_func, "py_func", py_func)
        fastmath = bool(options.get("fastmath"))
        super().__init__(py_func, device=True, signatures=declared, fastmath=fastmath)
        functools.update_wrapper(self, py_func, updated=())  # type: ignore[arg-type]

    @functools.cached_property
    def on_host(self) -> Callable[..., Any]:
        return widening.with_numba_arithmetic(self.py_func)


class CPUDispatcher(HostFunction):
    def __init__(self, py_func: Callable[..., Any], declared: Any = (), **options: Any) -> None:
        super().__init__(py_func, declared, **options)
        self.signatures = [signature.args for signature in self.declared]

    def __repr__(self) -> str:
        return f"CPUDispatcher({self.py_func!r})"

    def __get__(self, instance: object, owner: type | None = None) -> Callable[..., Any]:
        return self if instance is None else functools.partial(self, instance)

    def __call__(self, *values: Any, **keywords: Any) -> Any:
        result_type = None
        if self.declared and not keywords:
            given = tuple(map(types.typeof, values))
            result_type, wanted = signatures.choose(self.__name__, self.declared, given)
            values = tuple(map(cast, values, wanted))
        elif not widening.is_running():
            self._note_types((*values, *keywords.values()))
        result = cast(widening.quietly(self.on_host, *values, **keywords), result_type)
        return boxed(result)

    def _note_types(self, values: tuple[Any, ...]) -> None:
        """Of the calls from Python whose arguments a kernel could take too."""
        with suppress(ValueError, Refusal):
            if (given := tuple(map(types.typeof, values))) not in self.signatures:
                self.signatures.append(given)

    inspect_asm = inspect_llvm = inspection.machine_code
    inspect_types = inspection.skipped("inspect_types")
    parallel_diagnostics = inspection.skipped("parallel_diagnostics")


def cast(value: Any, to: types.Type | None) -> Any:
    if isinstance(to, types.Number | types.Boolean):
        return np.asarray(value).astype(types.as_dtype(to))[()]
    return value


def boxed(result: Any) -> Any:
    """Numba hands Python its own numbers. Another compiled function gets them as they are."""
    if widening.is_running():
        return result
    if type(result) is tuple:
        return tuple(map(boxed, result))
    return result.item() if isinstance(result, np.number | np.bool_) else result


def jit(signature_or_function: Any = None, **options: Any) -> Any:
    if signatures.is_function(signature_or_function):
        return CPUDispatcher(signature_or_function, **options)
    declared = signatures.parse(signature_or_function)
    return functools.partial(CPUDispatcher, declared=declared, **options)


njit = jit


def get_num_threads() -> int:
    return 1


def set_num_threads(n: int) -> None:
    """`prange` runs on one thread, whatever is asked for."""


def get_thread_id() -> int:
    return 0
