"""Kernels with a thread for each element, written for the number of operands and of axes."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from warpwalk import sources
from warpwalk.compiler import Function
from warpwalk.numba import cuda
from warpwalk.numba.cuda import state
from warpwalk.numba.cuda.devicearray import DeviceNDArray
from warpwalk.numba.cuda.dispatcher import CUDADispatcher
from warpwalk.numba.cuda.layout import Shape
from warpwalk.numba.cuda.streams import Stream

BLOCK = 256

KERNEL = """\
def kernel({parameters}):
    i0 = cuda.grid(1)
    if i0 < {count}:
        {body}
"""


def assign(name: str, target: DeviceNDArray, value: DeviceNDArray, stream: Stream) -> None:
    """Findings and pictures call its kernel by this name."""
    apply(name, target, [value], stream)


def apply(
    function: Function | str, out: DeviceNDArray, inputs: Sequence[Any], stream: Stream
) -> None:
    """`out = function(*inputs)`, where an input is a number or a device array."""
    shape = out.shape or (1,)
    operands = [
        each.viewed(each.layout.broadcast(shape)) if isinstance(each, DeviceNDArray) else each
        for each in (*inputs, out)
    ]
    *parts, result = _parts(operands, shape)
    callee = "function" if isinstance(function, Function) else ""
    statement = f"{result} = {callee}({', '.join(parts)})"
    _launch(function, statement, shape, operands, stream)


def call_on_parts(
    function: Function, shape: Shape, arrays: Sequence[DeviceNDArray], stream: Stream
) -> None:
    """Each array begins with these axes, and the function gets what lies along its others."""
    _launch(function, f"function({', '.join(_parts(arrays, shape))})", shape, arrays, stream)


def _parts(operands: Sequence[Any], shape: Shape) -> list[str]:
    position = ", ".join(f"i{axis}" for axis in range(len(shape)))
    return [
        f"a{index}[{position}]" if isinstance(operand, DeviceNDArray) else f"a{index}"
        for index, operand in enumerate(operands)
    ]


def _launch(
    function: Function | str, statement: str, shape: Shape, operands: Sequence[Any], stream: Stream
) -> None:
    kernels = state.current().generated
    if (function, statement) not in kernels:
        kernels[function, statement] = _kernel(function, statement, len(shape), len(operands))
    kernels[function, statement].forall(math.prod(shape), BLOCK, stream)(*operands)


def _kernel(function: Function | str, statement: str, axes: int, operands: int) -> CUDADispatcher:
    """The last operand is an array, and gives the shape."""
    sides = [f"a{operands - 1}.shape[{axis}]" for axis in range(axes)]
    position = [
        f"i{axis}, i0 = i0 % {sides[axis]}, i0 // {sides[axis]}" for axis in range(axes - 1, 0, -1)
    ]
    text = KERNEL.format(
        parameters=", ".join(f"a{index}" for index in range(operands)),
        count=" * ".join(sides),
        body="\n        ".join([*position, statement]),
    )
    name = function if isinstance(function, str) else function.py_func.__name__
    if name.isidentifier() and name not in ("cuda", "function"):
        text = text.replace("kernel", name, 1)
    file = f"{sources.PACKAGE}/<kernel {len(state.current().generated)}>"
    namespace: dict[str, Any] = {}
    code = compile(sources.add(file, text).text, file, "exec")
    exec(code, {"cuda": cuda, "function": function}, namespace)
    return CUDADispatcher(*namespace.values(), device=False)
