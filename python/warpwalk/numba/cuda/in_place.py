"""NumPy arrays that kernels use where they lie: in mapped or managed memory."""

from __future__ import annotations

from typing import Any

import numpy as np

from warpwalk.numba.cuda import host_memory


def _plain(value: Any) -> Any:
    return value.view(np.ndarray) if isinstance(value, MappedNDArray) else value


class MappedNDArray(np.ndarray[Any, Any]):
    """The usual ways to look at one let the simulator see if the host is too early."""

    def _looked_at(self, part: Any = None) -> Any:
        plain = _plain(self)
        if region := host_memory.region_of(plain):
            region.look_at(plain if part is None else part)
        return plain

    def __getitem__(self, key: Any) -> Any:
        found = super().__getitem__(key)
        if isinstance(found, np.ndarray):
            return found
        indices = key if isinstance(key, tuple) else (key,)
        return self._looked_at(_plain(self)[(*indices, None)])[key]

    def __str__(self) -> str:
        return str(self._looked_at())

    def __repr__(self) -> str:
        return repr(self._looked_at())

    def __array_ufunc__(self, ufunc: Any, method: str, *inputs: Any, **options: Any) -> Any:
        operands = [x._looked_at() if isinstance(x, MappedNDArray) else x for x in inputs]
        out = options.get("out")
        if out:
            options["out"] = tuple(map(_plain, out))
        result = getattr(ufunc, method)(*operands, **options)
        return out[0] if out and len(out) == 1 else result

    def tolist(self) -> Any:
        return self._looked_at().tolist()

    def copy(self, order: Any = "C") -> Any:
        return self._looked_at().copy(order)
