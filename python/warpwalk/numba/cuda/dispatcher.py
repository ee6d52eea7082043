"""`@cuda.jit`: a function that is compiled for the types of its arguments, and launched."""

from __future__ import annotations

import functools
import inspect
import operator
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NoReturn

from warpwalk import driver, sources
from warpwalk.compiler import Function, compile_kernel
from warpwalk.messages import Refusal, msg
from warpwalk.numba import inspection, signatures, types
from warpwalk.numba.cuda import arguments, calls, launchconfig, state
from warpwalk.numba.cuda.occupancy import LARGEST_BLOCK, Overload
from warpwalk.numba.cuda.streams import Stream, as_stream
from warpwalk.numba.errors import TypingError
from warpwalk.script.failure import already_reported, worded

LARGEST_WORD = 2**32 - 1

# Options that tune or describe the machine code, of which there is none here.
IDLE_OPTIONS = {
    *("inline", "forceinline", "opt", "lineinfo", "cache", "lto", "max_registers", "nrt"),
    *("boundscheck", "extensions", "shared_memory_carveout", "abi", "abi_info", "nopython"),
}
REMOVED_OPTIONS = {"argtypes", "restype", "bind", "target"}

_compiling = threading.RLock()


def jit(
    func_or_sig: Any = None,
    device: bool = False,
    *,
    debug: bool | None = None,
    fastmath: Any = False,
    launch_bounds: int | tuple[int, ...] | None = None,
    link: Any = (),
    **options: Any,
) -> Any:
    if link:
        raise Refusal(msg("script-link"), kind="unsupported")
    if unknown := options.keys() - IDLE_OPTIONS:
        name = min(unknown)
        raise worded(TypeError, msg("script-jit-option", name=name, old=name in REMOVED_OPTIONS))
    decorating = signatures.is_function(func_or_sig)
    declared = () if decorating else signatures.parse(func_or_sig)
    bounds = launch_bounds[0] if isinstance(launch_bounds, tuple) else launch_bounds

    def decorate(function: Any) -> CUDADispatcher:
        dispatcher = CUDADispatcher(
            getattr(function, "py_func", function),
            device=device,
            signatures=declared,
            fastmath=bool(fastmath),
            debug=bool(debug),
            max_threads=bounds or 0,
        )
        if not device and not sources.is_library(dispatcher.py_func.__code__.co_filename):
            state.current().kernels.append(dispatcher)
        for signature in () if device else declared:
            if signature.return_type not in (None, types.void):
                raise worded(TypeError, msg("script-kernel-returns", name=function.__name__))
            if driver.is_connected():
                dispatcher.compile(signature.args)
        return dispatcher

    return decorate(func_or_sig) if decorating else decorate


class CUDADispatcher(Function):
    __name__: str

    def __init__(self, py_func: Callable[..., Any], **options: Any) -> None:
        if not inspect.isfunction(py_func):
            raise worded(TypeError, msg("script-not-a-function", type=type(py_func).__name__))
        super().__init__(py_func, **options)
        functools.update_wrapper(self, py_func, updated=())
        self._options = options
        self.specialized = False

    def __repr__(self) -> str:
        return f"CUDADispatcher({self.py_func!r})"

    def __call__(self, *values: Any, **keywords: Any) -> NoReturn:
        message = msg("script-no-configuration", name=self.__name__, device=self.device)
        raise worded(ValueError, message)

    def __getitem__(self, configuration: Any) -> Launch:
        if not isinstance(configuration, tuple) or not 2 <= len(configuration) <= 4:
            raise worded(ValueError, msg("script-configuration", name=self.__name__))
        return self.configure(*configuration)

    def configure(self, griddim: Any, blockdim: Any, stream: Any = 0, sharedmem: int = 0) -> Launch:
        grid, block = _dim3(griddim, "griddim"), _dim3(blockdim, "blockdim")
        return Launch(self, grid, block, as_stream(stream), operator.index(sharedmem))

    def forall(
        self, ntasks: int, tpb: int = 0, stream: Any = 0, sharedmem: int = 0
    ) -> Callable[..., None]:
        if ntasks < 0:
            raise ValueError(f"Can't create ForAll with negative task count: {ntasks}")
        if ntasks == 0:
            return lambda *values: None
        threads = tpb or self.max_threads or LARGEST_BLOCK
        return self.configure(-(-ntasks // threads), threads, stream, sharedmem)

    @property
    def overloads(self) -> dict[tuple[types.Type, ...], Overload]:
        return state.current().compiled[self]

    @property
    def signatures(self) -> list[tuple[types.Type, ...]]:
        return list(self.overloads)

    def compile(self, sig: Any) -> Overload:
        argument_types = sig if type(sig) is tuple else signatures.parse(sig)[0].args
        with _compiling:
            if argument_types not in self.overloads:
                launchconfig.note_compilation(self)
                kernel = compile_kernel(self, argument_types)
                self.overloads[argument_types] = Overload(kernel, self.max_threads or LARGEST_BLOCK)
        return self.overloads[argument_types]

    def overload_for(self, values: tuple[Any, ...]) -> Overload:
        if self.device:
            raise worded(RuntimeError, msg("script-launch-device-function", name=self.__name__))
        if len(values) != (wanted := self.py_func.__code__.co_argcount):
            name, count = self.__name__, len(values)
            if self.py_func.__code__.co_varnames[:1] == ("self",) and count == wanted - 1:
                raise worded(TypeError, msg("script-kernel-method", name=name))
            message = msg("script-argument-count", name=name, given=count, wanted=wanted)
            raise worded(TypeError, message)
        given = self._types_of(values)
        if self.declared:
            given = signatures.choose(self.__name__, self.declared, given).args
        return self.compile(given)

    def _types_of(self, values: tuple[Any, ...]) -> tuple[types.Type, ...]:
        found = []
        for value, parameter in zip(values, self.py_func.__code__.co_varnames, strict=False):
            try:
                found.append(types.typeof(value))
            except ValueError:
                kind = type(value).__name__ + (
                    f" of {value.dtype}" if hasattr(value, "dtype") else ""
                )
                message = msg("script-argument-type", parameter=parameter, type=kind)
                raise TypingError(message) from None
        return tuple(found)

    def specialize(self, *values: Any) -> CUDADispatcher:
        values = arguments.plain(values)
        given = self._types_of(values)
        options = self._options | {"signatures": self.declared or [given]}
        special = CUDADispatcher(self.py_func, **options)
        special.specialized = True
        overload = self.overload_for(values)
        special.overloads[overload.kernel.argument_types] = overload
        return special

    def _figures(self, signature: Any, figure: Callable[[Overload], int]) -> Any:
        if signature is not None:
            return figure(self.compile(signature))
        figures = {key: figure(overload) for key, overload in self.overloads.items()}
        return next(iter(figures.values())) if self.specialized else figures

    def get_regs_per_thread(self, signature: Any = None) -> Any:
        return self._figures(signature, lambda overload: overload.regs_per_thread)

    def get_max_threads_per_block(self, signature: Any = None) -> Any:
        return self._figures(signature, lambda overload: overload.max_threads_per_block)

    def get_shared_mem_per_block(self, signature: Any = None) -> Any:
        return self._figures(signature, lambda overload: overload.kernel.shared_bytes)

    def get_local_mem_per_thread(self, signature: Any = None) -> Any:
        return self._figures(signature, lambda overload: overload.kernel.local_bytes)

    def get_const_mem_size(self, signature: Any = None) -> Any:
        return self._figures(signature, lambda overload: overload.kernel.constant_bytes)

    inspect_asm = inspect_llvm = inspect_sass = inspection.machine_code
    inspect_types = inspection.skipped("inspect_types")


def _dim3(given: Any, name: str) -> driver.Dim3:
    sides = tuple(given) if isinstance(given, tuple | list) else (given,)
    if not 1 <= len(sides) <= 3:
        raise worded(ValueError, msg("script-too-many-sides", name=name, value=repr(given)))
    if not all(hasattr(side, "__index__") and not getattr(side, "ndim", 0) for side in sides):
        raise worded(TypeError, msg("script-side-not-whole", name=name, value=repr(given)))
    x, y, z = (*map(operator.index, sides), 1, 1)[:3]
    if not all(0 <= side <= LARGEST_WORD for side in (x, y, z)):
        raise worded(ValueError, msg("script-side-out-of-range", name=name, value=repr(given)))
    return x, y, z


@dataclass(frozen=True)
class Launch:
    """`kernel[grid, block]`, which waits for its arguments."""

    dispatcher: CUDADispatcher
    griddim: driver.Dim3
    blockdim: driver.Dim3
    stream: Stream
    sharedmem: int

    def __call__(self, *values: Any) -> None:
        state.current().launches += 1
        with launchconfig.compiling_for(self):
            kernel = self.dispatcher.overload_for(arguments.plain(values)).kernel
        transfers = arguments.Transfers(self.dispatcher.__name__, self.stream)
        parameters = self.dispatcher.py_func.__code__.co_varnames
        values = tuple(map(arguments.as_declared, values, kernel.argument_types))
        words = kernel.pack(list(map(transfers.bring, values, parameters)))
        sys.stdout.flush()
        shape = self.griddim, self.blockdim, self.sharedmem
        refused = driver.launch(
            sources.call_site(), kernel.number, *shape, self.stream.handle, words
        )
        if refused:
            raise already_reported(calls.api_error("cuLaunchKernel", refused))
        transfers.bring_back()
