"""CUDA's vector types, such as `cuda.float32x4`. Here they are tuples with named items."""

from __future__ import annotations

from typing import TYPE_CHECKING

from warpwalk.compiler.casts import cast
from warpwalk.compiler.library.tables import FUNCTIONS, Build
from warpwalk.compiler.values import Value, items_of, tuple_of
from warpwalk.messages import msg
from warpwalk.numba import types
from warpwalk.numba.cuda.intrinsics import VECTORS

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame


def _constructor(element: types.Type, count: int) -> Build:
    fields = tuple("xyzw"[:count])

    def build(frame: Frame, *parts: Value) -> Value:
        numbers = [number for part in parts for number in items_of(part) or [part]]
        if len(numbers) != count:
            usage = f"{frame.called}({', '.join(fields)})"
            frame.refuse(msg("numba-wrong-arguments", name=frame.called, usage=usage))
        return tuple_of((cast(frame, number, element) for number in numbers), fields)

    return build


for _name, (_element, _count) in VECTORS.items():
    FUNCTIONS[f"cuda.{_name}"] = _constructor(types.NAMED[_element], _count)
