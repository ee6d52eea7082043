"""Applying a function to every element: the choice of a loop, broadcasting, and `out`."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import repeat
from typing import Any, Literal, NamedTuple

from warpwalk import numpy as np
from warpwalk.numpy import _dtypes as dtypes
from warpwalk.numpy import _lanes as lanes
from warpwalk.numpy import _layout as layout
from warpwalk.numpy import _memory as memory
from warpwalk.numpy._conversion import asarray
from warpwalk.numpy._ndarray import ndarray, of_values, wrap
from warpwalk.numpy._promotion import WEAK, can_cast, common, inexact
from warpwalk.numpy._scalars import generic, void
from warpwalk.numpy._warnings import signal
from warpwalk.numpy.exceptions import UFuncTypeError

Kernel = Callable[..., Any]
Result = Literal["same", "bool", "real", "quotient"]


class Unanswerable(ValueError):
    """Raised by a kernel where NumPy raises too."""


class Loop(NamedTuple):
    """A ufunc, for operands of certain types."""

    kernel: Kernel  # on Python's numbers
    special: Kernel | None  # IEEE's answer, where the kernel raises
    accept: Callable[[Any], Any]  # for a weak operand
    operand: dtypes.dtype
    result: dtypes.dtype

    def rescue(self, arguments: Sequence[Any], name: str) -> Any:
        value, error = self._special(arguments)
        if error:
            signal(error, name)
        return value

    def _special(self, arguments: Sequence[Any]) -> tuple[Any, str]:
        try:
            return self.kernel(*arguments), ""
        except OverflowError:
            error = "over"
        except Unanswerable as refusal:
            raise ValueError(*refusal.args) from None
        except (ZeroDivisionError, ValueError):
            if self.special is None:
                raise
            error = "divide"
        value = self.special(*arguments) if self.special else math.inf
        if value != value:
            error = "invalid" if all(x == x for x in arguments) else ""
        return value, error

    def run(self, columns: Sequence[Any], name: str) -> list[Any]:
        """Columns are sequences, or endless repeats of one value."""
        try:
            return list(map(self.kernel, *columns))
        except (ArithmeticError, ValueError):
            values, errors = zip(*map(self._special, zip(*columns, strict=False)), strict=True)
        for error in sorted(set(errors) - {""}):
            signal(error, name)
        return list(values)


def _exactly(value: Any) -> Any:
    return value


def _is_integer(of: Any) -> bool:
    return dtypes.dtype(of).kind in "iu"


def _in_floats(kernel: Kernel) -> Kernel:
    return lambda *values: kernel(*map(float, values))


def operand(value: Any) -> Any:
    """An array, a scalar, or one of Python's weak numbers."""
    if type(value) in WEAK or (isinstance(value, generic) and not isinstance(value, void)):
        return value
    return asarray(value)


def type_of(operand: Any) -> Any:
    return type(operand) if type(operand) in WEAK else operand.dtype


class ufunc:
    __module__ = "numpy"
    nout = 1

    def __init__(
        self,
        name: str,
        nin: int,
        kernels: Mapping[str, Kernel | str | None],
        *,
        special: Kernel | None = None,
        result: Result = "same",
        identity: Any = None,
    ) -> None:
        """`kernels` are by kinds of dtype. Text in a kernel's place is why there is none."""
        self.__name__ = name
        self.nin = nin
        self.identity = identity
        self._kernels = {kind: kernel for kinds, kernel in kernels.items() for kind in kinds}
        self._special = special
        self._result = result
        self._loops: dict[tuple[Any, ...], Loop] = {}

    def __repr__(self) -> str:
        return f"<ufunc '{self.__name__}'>"

    def resolve(self, types: tuple[Any, ...]) -> Loop:
        key = tuple(one if isinstance(one, type) else one.name for one in types)
        if key not in self._loops:
            self._loops[key] = self._choose(types)
        return self._loops[key]

    def _choose(self, types: tuple[Any, ...]) -> Loop:
        work = common(types)
        if work.kind == "b" and "b" not in self._kernels:
            work = dtypes.INT8
        if work.kind in "iu" and work.kind not in self._kernels:
            floats = (inexact(one) if isinstance(one, dtypes.dtype) else float for one in types)
            work = dtypes.FLOAT64 if self._result == "quotient" else common(floats)
        kernel = self._kernels.get(work.kind) or (
            f"ufunc '{self.__name__}' not supported for the input types, and the inputs could not "
            "be safely coerced to any supported types according to the casting rule ''safe''"
        )
        if isinstance(kernel, str):
            raise TypeError(kernel)
        if (
            self.nin == 2
            and self._result == "same"
            and work.kind == "f"
            and all(map(_is_integer, types))
        ):
            kernel = _in_floats(kernel)
        result = {"bool": dtypes.BOOL, "real": dtypes.real_part(work)}.get(self._result, work)
        # Integers are compared as they are, even one that the other's type cannot hold.
        exact = self._result == "bool" and work.kind in "iu"
        accept = _exactly if exact else work.codec.accept
        if work.kind in "iu":
            return Loop(kernel, self._special and (lambda *_: 0), accept, work, result)
        return Loop(kernel, self._special, accept, work, result)

    def __call__(
        self,
        *arguments: Any,
        out: Any = None,
        where: Any = True,
        dtype: Any = None,
        casting: str = "same_kind",
    ) -> Any:
        if not self.nin <= len(arguments) <= self.nin + 1:
            raise TypeError(
                f"{self.__name__}() takes from {self.nin} to {self.nin + 1} positional arguments "
                f"but {len(arguments)} were given"
            )
        out = arguments[-1] if len(arguments) > self.nin else out
        out = out[0] if isinstance(out, tuple) else out
        operands = [operand(argument) for argument in arguments[: self.nin]]
        if dtype is not None and self._result != "bool":
            operands = [asarray(one, dtype) for one in operands]
        loop = self.resolve(tuple(map(type_of, operands)))
        shapes = [getattr(one, "shape", ()) for one in operands]
        if out is not None:
            self._check_output(out, loop.result, shapes, casting)
        if where is not True:
            return self._masked(loop, operands, out, asarray(where, bool))
        if out is None and not any(shapes):
            values = [loop.accept(one) if type(one) in WEAK else one.item() for one in operands]
            return loop.result.type.box(loop.result.codec.fit(loop.rescue(values, self.__name__)))
        shape = layout.broadcast(shapes)
        if axes := _shared_order(operands, shape):
            operands = [_turned(one, axes) for one in operands]
            made = self._apply(loop, operands, tuple(shape[axis] for axis in axes))
            made = made.transpose(layout.inverse(axes))
        else:
            made = self._apply(loop, operands, shape)
        if out is None:
            return made
        out[...] = made
        return out

    def _check_output(
        self, out: Any, result: dtypes.dtype, shapes: list[layout.Shape], casting: str
    ) -> None:
        if not isinstance(out, ndarray):
            raise TypeError("return arrays must be of ArrayType")
        if not out._writeable:
            raise ValueError("output array is read-only")
        if not can_cast(result, out.dtype, casting):
            raise UFuncTypeError(
                f"Cannot cast ufunc '{self.__name__}' output from {result!r} to {out.dtype!r} "
                f"with casting rule '{casting}'"
            )
        shape = layout.broadcast([*shapes, out.shape])
        if shape != out.shape:
            raise ValueError(
                f"non-broadcastable output operand with shape {layout.compact(out.shape)} "
                f"doesn't match the broadcast shape {layout.compact(shape)}"
            )

    def _masked(self, loop: Loop, operands: list[Any], out: Any, mask: ndarray) -> Any:
        shapes = [np.shape(one) for one in (*operands, mask)]
        out = np.zeros(layout.broadcast(shapes), loop.result) if out is None else out
        mask = np.broadcast_to(mask, out.shape)
        chosen = [x if type(x) in WEAK else np.broadcast_to(x, out.shape)[mask] for x in operands]
        out[mask] = self(*chosen)
        return out

    def _apply(self, loop: Loop, operands: list[Any], shape: layout.Shape) -> ndarray:
        count = math.prod(shape)
        memory.check_size(count * loop.result.itemsize)
        sources = [_Source(one, loop, shape) for one in operands]
        if count and all(source.data is None for source in sources):
            values = loop.run([[source.value] for source in sources], self.__name__)
            return wrap(bytearray(loop.result.codec.encode(values)) * count, loop.result, shape)
        data = self._in_bulk(loop, sources, count) if count >= lanes.WORTHWHILE else None
        if data is None:
            data = bytearray()
            for start, stop in memory.chunks(count):
                columns = [source.column(start, stop) for source in sources]
                data += loop.result.codec.encode(loop.run(columns, self.__name__))
        return wrap(data, loop.result, shape)

    def _in_bulk(self, loop: Loop, sources: list[_Source], count: int) -> bytearray | None:
        varying = [source for source in sources if source.data is not None]
        codec = loop.result.codec
        if len(varying) == 1 and varying[0].codec.size == 1:

            def function(values: Sequence[Any]) -> list[Any]:
                columns = [repeat(one.value) if one.data is None else values for one in sources]
                return loop.run(columns, self.__name__)

            return lanes.tabulate(function, varying[0].data, varying[0].codec, codec)
        alike = loop.operand is loop.result and all(one.codec is codec for one in varying)
        if alike and self.nin == 2 and loop.result.kind in "biu":
            a, b = (one.value if one.data is None else one.data for one in sources)
            return lanes.combine(loop.kernel, a, b, codec.size, count)
        return None

    def reduce(self, array: Any, axis: Any = 0, *arguments: Any, **options: Any) -> Any:
        from warpwalk.numpy._reductions import reduce

        return reduce(self, array, axis, *arguments, **options)

    def accumulate(self, array: Any, axis: int = 0, dtype: Any = None, out: Any = None) -> Any:
        from warpwalk.numpy._reductions import accumulate

        return accumulate(self, array, axis, dtype, out)

    def reduceat(self, array: Any, indices: Any, axis: int = 0) -> Any:
        rows, starts = np.moveaxis(array, axis, 0), list(indices)
        bounds = zip(starts, [*starts[1:], len(rows)], strict=True)
        return np.stack([self.reduce(rows[a : max(a + 1, b)]) for a, b in bounds], axis)

    def outer(self, a: Any, b: Any) -> Any:
        a, b = asarray(a), asarray(b)
        return self(a.reshape(a.shape + (1,) * b.ndim), b)

    def at(self, a: ndarray, indices: Any, *others: Any) -> None:
        """Unlike `a[indices] += b`, it counts an index as often as it is given."""
        places = np.arange(a.size).reshape(a.shape)[indices]
        operands = [operand(other) for other in others]
        loop = self.resolve((a.dtype, *map(type_of, operands)))
        columns = [np.broadcast_to(one, places.shape)._values() for one in operands]
        values, fit = list(a._values()), a.dtype.codec.fit
        for place, *rest in zip(asarray(places)._values(), *columns, strict=True):
            values[place] = fit(loop.rescue((values[place], *rest), self.__name__))
        a[...] = of_values(values, a.dtype, a.shape)


def _shared_order(operands: list[Any], shape: layout.Shape) -> list[int] | None:
    """The order of the operands' axes in memory, if it is unusual and they agree on it."""
    arrays = [one for one in operands if isinstance(one, ndarray) and one.ndim > 1]
    leader = next((a for a in arrays if a.shape == shape and 0 not in a.strides), None)
    if leader is None or leader._is_c:
        return None
    axes = layout.memory_order(leader.strides)
    for turned in (_turned(a, axes) for a in arrays):
        steps = [abs(s) for n, s in zip(turned.shape, turned.strides, strict=True) if n > 1 and s]
        if steps != sorted(steps, reverse=True):
            return None
    return axes if axes != sorted(axes) else None


def _turned(operand: Any, axes: list[int]) -> Any:
    if not isinstance(operand, ndarray):
        return operand
    return operand[(None,) * (len(axes) - operand.ndim)].transpose(axes)


class _Source:
    """An operand's elements, a chunk at a time. If they are all alike, only one is read."""

    def __init__(self, operand: Any, loop: Loop, shape: layout.Shape) -> None:
        self.data: Any = None
        if not isinstance(operand, ndarray):
            self.value = loop.accept(operand) if type(operand) in WEAK else operand.item()
            return
        self.codec = operand.dtype.codec
        data = operand._bytes()
        if memory.is_uniform(data, operand.itemsize):
            self.value = self.codec.load(data, 0)
        else:
            self.data = data if operand.shape == shape else np.broadcast_to(operand, shape)._bytes()

    def column(self, start: int, stop: int) -> Any:
        if self.data is None:
            return repeat(self.value)
        return self.codec.decode(self.data[start * self.codec.size : stop * self.codec.size])
