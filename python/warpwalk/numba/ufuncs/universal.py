"""`@vectorize`: a function of numbers, applied to every element of arrays that are broadcast."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from warpwalk.messages import msg
from warpwalk.numba import signatures, types, widening
from warpwalk.numba.cpu import HostFunction, cast
from warpwalk.numba.cuda import elementwise, names
from warpwalk.numba.cuda.devicearray import DeviceNDArray
from warpwalk.numba.cuda.layout import Layout
from warpwalk.numba.cuda.streams import Stream, as_stream
from warpwalk.numba.ufuncs import operands
from warpwalk.script.failure import worded


def vectorize(ftylist_or_function: Any = None, *, target: str = "cpu", **options: Any) -> Any:
    kind = DeviceUfunc if operands.is_for_device(target) else HostUfunc
    if signatures.is_function(ftylist_or_function):
        return kind(ftylist_or_function, **options)
    return functools.partial(kind, declared=signatures.parse(ftylist_or_function), **options)


class Ufunc(HostFunction):
    nout = 1

    def __init__(self, py_func: Callable[..., Any], declared: Any = (), **options: Any) -> None:
        super().__init__(py_func, declared, **options)
        self.nin = self.py_func.__code__.co_argcount
        self.identity = options.get("identity")

    def _split(self, values: Sequence[Any], out: Any) -> tuple[list[Any], Any]:
        """The inputs, and the array for the result, which may follow them."""
        if len(values) == self.nin + 1 and out is None:
            *values, out = values
        if len(values) != self.nin:
            count = len(values)
            message = msg("script-argument-count", name=self.__name__, given=count, wanted=self.nin)
            raise worded(TypeError, message)
        return list(map(operands.as_operand, values)), out


def _shape(inputs: Sequence[Any], out: Any) -> tuple[int, ...]:
    shapes = [getattr(each, "shape", ()) for each in (*inputs, out)]
    return tuple(np.broadcast_shapes(*shapes))


class HostUfunc(Ufunc):
    def __call__(self, *values: Any, out: Any = None) -> Any:
        inputs, out = self._split(values, out)
        shape = _shape(inputs, out)
        result_type = None
        if self.declared:
            result_type, wanted = operands.choose(
                self.__name__, self.declared, inputs, operands.casts_safely
            )
            dtypes = map(types.as_dtype, wanted)
            inputs = [np.asarray(each).astype(to) for each, to in zip(inputs, dtypes, strict=True)]
        columns = (np.broadcast_to(np.asarray(each), shape).ravel() for each in inputs)
        result = np.array(widening.quietly(list, map(self.on_host, *columns))).reshape(shape)
        if result_type:
            result = result.astype(types.as_dtype(result_type))
        if out is None:
            return result[()] if not shape else result
        out[...] = result
        return out

    def reduce(self, array: Any, axis: int | None = 0) -> Any:
        rows = (
            np.asarray(array).ravel() if axis is None else np.moveaxis(np.asarray(array), axis, 0)
        )
        if len(rows):
            return functools.reduce(self, rows)
        if self.identity is None:
            raise ValueError(f"zero-size array to reduction operation {self.__name__}")
        return np.full(rows.shape[1:], self.identity, rows.dtype)[()]

    def accumulate(self, array: Any, axis: int = 0) -> Any:
        rows = itertools.accumulate(np.moveaxis(np.asarray(array), axis, 0), self)
        return np.moveaxis(np.array(list(rows)), 0, axis)

    def outer(self, first: Any, second: Any) -> Any:
        first, second = np.asarray(first), np.asarray(second)
        return self(first.reshape(first.shape + (1,) * second.ndim), second)


class DeviceUfunc(Ufunc):
    """The result stays on the device if an argument is there."""

    def __call__(self, *values: Any, out: Any = None, stream: Stream | int = 0) -> Any:
        name, stream = self.__name__, as_stream(stream)
        inputs, out = self._split(values, out)
        if not self.declared:
            raise worded(TypeError, msg("script-ufunc-needs-signature", name=name))
        result_type, wanted = operands.choose(
            name, self.declared, inputs, operands.is_number_or_exactly
        )
        if result_type is None:
            raise worded(TypeError, msg("script-ufunc-needs-signature", name=name))
        shape = _shape(inputs, out) or (1,)
        brought = [
            cast(each, to) if operands.is_number(each) else operands.to_device(name, each, stream)
            for each, to in zip(inputs, wanted, strict=True)
        ]
        result = out = None if out is None else operands.as_operand(out)
        if not isinstance(result, DeviceNDArray):
            dtype = types.as_dtype(result_type)
            layout = Layout.dense(shape, dtype.itemsize)
            result = DeviceNDArray.allocate(name, layout, dtype, names.of_result() or "out", stream)
        elementwise.apply(self, result.viewed(result.layout.broadcast(shape)), brought, stream)
        stays = operands.any_on_device(inputs if out is None else [out])
        return result if stays else result.copy_to_host(out, stream)

    def reduce(self, arg: Any, stream: Stream | int = 0) -> Any:
        """Folds the array in half again and again. A device array is used up, as in Numba."""
        arg = operands.as_operand(arg)
        if self.nin != 2 or arg.ndim != 1 or not arg.size:
            raise worded(TypeError, msg("script-ufunc-reduce", name=self.__name__))
        array = operands.to_device(self.__name__, arg, as_stream(stream))
        odd_ones = []
        while (half := array.size // 2) > 0:
            odd_ones += [array[-1:]] * (array.size % 2)
            array = self(array[:half], array[half : 2 * half], out=array[:half], stream=stream)
        for odd in reversed(odd_ones):
            self(array, odd, out=array, stream=stream)
        return array.getitem(0, stream)
