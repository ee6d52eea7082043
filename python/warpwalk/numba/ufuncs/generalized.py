"""`@guvectorize`: a function of whole rows or matrices, applied along the axes before them."""

from __future__ import annotations

import functools
import itertools
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from warpwalk.messages import msg
from warpwalk.numba import signatures, types, widening
from warpwalk.numba.cpu import HostFunction
from warpwalk.numba.cuda import elementwise, names
from warpwalk.numba.cuda.devicearray import DeviceNDArray
from warpwalk.numba.cuda.layout import Layout, Shape
from warpwalk.numba.cuda.streams import Stream, as_stream
from warpwalk.numba.ufuncs import operands
from warpwalk.script.failure import worded

Core = tuple[str, ...]  # the names of the axes that one call sees


def guvectorize(*arguments: Any, target: str = "cpu", **options: Any) -> Any:
    """Takes a list of signatures, which the CPU can do without, and a layout such as "(n)->()"."""
    *declared, layout = arguments
    return functools.partial(
        GeneralizedUfunc,
        declared=signatures.parse(declared[0] if declared else None),
        layout=layout,
        on_device=operands.is_for_device(target),
        **options,
    )


def _cores(text: str) -> list[Core]:
    return [tuple(re.findall(r"\w+", axes)) for axes in re.findall(r"\(([^()]*)\)", text)]


class GeneralizedUfunc(HostFunction):
    def __init__(
        self, py_func: Callable[..., Any], declared: Any, layout: str, on_device: bool, **more: Any
    ) -> None:
        super().__init__(py_func, declared, **more)
        inputs, _, outputs = layout.partition("->")
        self.signature = layout
        self._cores = _cores(inputs) + _cores(outputs)
        self.nin, self.nout = len(_cores(inputs)), len(_cores(outputs))
        self._on_device = on_device
        if len(self._cores) != self.py_func.__code__.co_argcount:
            raise worded(TypeError, msg("script-layout-count", name=self.__name__, layout=layout))

    def __call__(self, *values: Any, out: Any = None, stream: Stream | int = 0) -> Any:
        values += () if out is None else out if isinstance(out, tuple) else (out,)
        name, count = self.__name__, len(self._cores)
        if len(values) != count and (len(values) != self.nin or not self.declared):
            message = msg("script-argument-count", name=name, given=len(values), wanted=count)
            raise worded(TypeError, message)
        given = list(map(operands.as_operand, values))
        wanted = self._parameter_types(given)
        for index, operand in enumerate(given[: self.nin]):
            dtype = operands.element_dtype(wanted[index])
            if operands.is_number(operand) or operand.dtype != dtype:
                given[index] = np.asarray(operand).astype(dtype)
        outer, sides = self._measure(given)
        shapes = [outer + tuple(sides[axis] for axis in core) for core in self._cores]
        run = self._run_on_device if self._on_device else self._run_on_host
        results = run(given, wanted, outer, shapes, as_stream(stream))
        return results[0] if self.nout == 1 else tuple(results) or None

    def _parameter_types(self, given: list[Any]) -> Sequence[types.Type]:
        if self.declared:
            fits = operands.casts_on_host if self._on_device else operands.casts_safely
            return operands.choose(self.__name__, self.declared, given[: self.nin], fits).args
        scalars = [types.from_dtype(np.asarray(operand).dtype) for operand in given]
        return [
            scalar[:] if core or index >= self.nin else scalar
            for index, (scalar, core) in enumerate(zip(scalars, self._cores, strict=True))
        ]

    def _measure(self, given: list[Any]) -> tuple[Shape, dict[str, int]]:
        """The shape that is looped over, and the length of each named axis."""
        outers: list[Shape] = []
        sides: dict[str, int] = {}
        for operand, core in zip(given, self._cores, strict=False):
            split = operand.ndim - len(core)
            named = zip(core, operand.shape[split:], strict=False)
            if split < 0 or any(sides.setdefault(axis, side) != side for axis, side in named):
                break
            outers.append(operand.shape[:split])
        if len(outers) < len(given) or sides.keys() != set(itertools.chain(*self._cores)):
            shapes = ", ".join(str(operand.shape) for operand in given)
            message = msg("script-layout", name=self.__name__, layout=self.signature, shapes=shapes)
            raise worded(ValueError, message)
        return tuple(np.broadcast_shapes(*outers)), sides

    def _boxed(self, wanted: Sequence[types.Type]) -> list[bool]:
        """Which numbers the function takes as arrays of one element."""
        pairs = zip(self._cores, wanted, strict=True)
        return [not core and isinstance(declared, types.Array) for core, declared in pairs]

    def _run_on_host(
        self, given: list[Any], wanted: Any, outer: Shape, shapes: list[Shape], stream: Stream
    ) -> list[Any]:
        arrays = [np.asarray(operand) for operand in given]
        for index in range(len(given), len(shapes)):
            arrays.append(np.zeros(shapes[index], operands.element_dtype(wanted[index])))
        views = []
        for array, shape, boxed in zip(arrays, shapes, self._boxed(wanted), strict=True):
            view = array if array.shape == shape else np.broadcast_to(array, shape)
            views.append(view[..., None] if boxed else view)
        for position in itertools.product(*map(range, outer)):
            widening.quietly(self.on_host, *(view[position] for view in views))
        return [array if array.ndim else array[()] for array in arrays[self.nin :]]

    def _run_on_device(
        self, given: list[Any], wanted: Any, outer: Shape, shapes: list[Shape], stream: Stream
    ) -> list[Any]:
        name = self.__name__
        arrays = [operands.to_device(name, operand, stream) for operand in given]
        for index in range(len(given), len(shapes)):
            dtype = operands.element_dtype(wanted[index])
            layout = Layout.dense(shapes[index], dtype.itemsize)
            arrays.append(DeviceNDArray.allocate(name, layout, dtype, names.of_result(), stream))
        views = []
        for array, shape, boxed in zip(arrays, shapes, self._boxed(wanted), strict=True):
            layout = array.layout.broadcast(shape if outer else (1, *shape))
            if boxed:
                strides = (*layout.strides, layout.itemsize)
                layout = replace(layout, shape=(*layout.shape, 1), strides=strides)
            views.append(array.viewed(layout))
        elementwise.call_on_parts(self, outer or (1,), views, stream)
        if operands.any_on_device(given):
            return arrays[self.nin :]
        hosts = given[self.nin :] or [None] * self.nout
        pairs = zip(arrays[self.nin :], hosts, strict=True)
        return [array.copy_to_host(host, stream) for array, host in pairs]
