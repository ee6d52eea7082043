"""Arrays of records whose fields are attributes too."""

from __future__ import annotations

from typing import Any

from warpwalk import numpy as np
from warpwalk.numpy._ndarray import ndarray
from warpwalk.numpy._refusals import missing
from warpwalk.numpy._scalars import void


def __getattr__(name: str) -> Any:
    absent = "find_duplicate format_parser fromarrays fromfile fromrecords fromstring"
    raise missing("numpy.rec", name, absent)


class _Fields:
    __slots__ = ()

    def __getattr__(self: Any, name: str) -> Any:
        if name not in ("dtype", "_array") and name in (self.dtype.names or ()):
            return self[name]
        parent: Any = super()
        return parent.__getattr__(name)

    def __setattr__(self: Any, name: str, value: Any) -> None:
        if not hasattr(type(self), name) and name in (self.dtype.names or ()):
            self[name] = value
        else:
            super().__setattr__(name, value)


class record(_Fields, void):
    __slots__ = ()
    __module__ = "numpy"


class recarray(_Fields, ndarray):
    __slots__ = ()
    __module__ = "numpy.rec"

    def __getitem__(self, key: Any) -> Any:
        found = super().__getitem__(key)
        if isinstance(found, void):
            return record.at(found._array)
        if not isinstance(found, ndarray):
            return found
        return found.view(recarray if found.dtype.names else ndarray)

    def copy(self, order: str = "C") -> ndarray:
        return super().copy(order).view(recarray)


def array(obj: Any, dtype: Any = None) -> ndarray:
    made: ndarray = np.array(obj, dtype)
    return made.view(recarray)
