"""What an array's `flags` and `flat` give."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from warpwalk import numpy as np

if TYPE_CHECKING:
    from warpwalk.numpy._ndarray import ndarray

_LETTERS = {
    "C": "c_contiguous",
    "F": "f_contiguous",
    "O": "owndata",
    "W": "writeable",
    "A": "aligned",
    "X": "writebackifcopy",
}


class Flags:
    def __init__(self, array: ndarray) -> None:
        self._array = array
        self.c_contiguous = self.contiguous = array._is_c
        self.f_contiguous = self.fortran = array._is_fortran
        self.forc = self.c_contiguous or self.f_contiguous
        self.fnc = self.f_contiguous and not self.c_contiguous
        self.owndata = array.base is None
        self.aligned = not any(n % array.dtype.alignment for n in (array._offset, *array.strides))
        self.writebackifcopy = False

    @property
    def writeable(self) -> bool:
        return self._array._writeable

    @writeable.setter
    def writeable(self, value: bool) -> None:
        self._array.setflags(write=value)

    def __getitem__(self, key: str) -> Any:
        try:
            return getattr(self, _LETTERS.get(key, key.lower()))
        except AttributeError:
            raise KeyError("Unknown flag") from None

    def __setitem__(self, key: str, value: bool) -> None:
        setattr(self, _LETTERS.get(key, key.lower()), value)

    def __repr__(self) -> str:
        return "".join(f"  {name.upper()} : {self[name]}\n" for name in _LETTERS.values())


class flatiter:
    def __init__(self, array: ndarray) -> None:
        self.base = array
        self.index = 0

    def __len__(self) -> int:
        return self.base.size

    def __iter__(self) -> flatiter:
        return self

    def __next__(self) -> Any:
        if self.index == len(self):
            raise StopIteration
        self.index += 1
        return self[self.index - 1]

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, int) and 0 <= key < len(self) and not self.base._is_c:
            return self.base[np.unravel_index(key, self.base.shape)]
        found = self.base.reshape(-1)[key]
        return found.copy() if found.ndim else found

    def __setitem__(self, key: Any, value: Any) -> None:
        flat = self.base.reshape(-1)
        flat[key] = np.resize(value, flat[key].shape) if np.ndim(value) else value
        if flat._data is not self.base._data:
            self.base[...] = flat.reshape(self.base.shape)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return np.asarray(self.base.flatten(), dtype)
