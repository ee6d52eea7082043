"""Arrays in files: NumPy's own `.npy` format, and columns of text."""

from __future__ import annotations

import ast
import math
import os
from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from io import BytesIO
from typing import Any

from warpwalk import numpy as np

_MAGIC = b"\x93NUMPY"
_ALIGNMENT = 64
_GROWTH_DIGITS = 21  # NumPy leaves the header room for a first extent of so many


def opened(file: Any, mode: str) -> Any:
    # The built-in `open` is the one that reaches the run's files.
    is_path = isinstance(file, str | os.PathLike)
    return open(file, mode) if is_path else nullcontext(file)  # noqa: PTH123


def save(file: Any, arr: Any, allow_pickle: bool = True) -> None:
    a = np.asarray(arr)
    if isinstance(file, str | os.PathLike):
        file = os.fspath(file).removesuffix(".npy") + ".npy"
    fortran = a.flags.fnc
    descr = a.dtype.descr if a.dtype.names else a.dtype.str
    header = f"{{'descr': {descr!r}, 'fortran_order': {fortran}, 'shape': {a.shape}, }}"
    if a.ndim:
        header += " " * (_GROWTH_DIGITS - len(str(a.shape[-1 if fortran else 0])))
    header += " " * (_ALIGNMENT - (len(_MAGIC) + 5 + len(header)) % _ALIGNMENT) + "\n"
    with opened(file, "wb") as stream:
        stream.write(_MAGIC + b"\x01\x00" + len(header).to_bytes(2, "little") + header.encode())
        stream.write(a.tobytes("A"))


def savez(file: Any, *arrays: Any, **named: Any) -> None:
    from zipfile import ZipFile

    if isinstance(file, str | os.PathLike):
        file = os.fspath(file).removesuffix(".npz") + ".npz"
    with opened(file, "wb") as stream, ZipFile(stream, "w") as archive:
        for name, array in (named | {f"arr_{i}": a for i, a in enumerate(arrays)}).items():
            with archive.open(f"{name}.npy", "w") as member:
                save(member, array)


savez_compressed = savez


class _Archive(Mapping[str, Any]):
    """The arrays of a `.npz` file, each read when it is asked for."""

    def __init__(self, data: bytes) -> None:
        from zipfile import ZipFile

        self._zip = ZipFile(BytesIO(data))
        self.files = [name.removesuffix(".npy") for name in self._zip.namelist()]

    def __getitem__(self, name: str) -> Any:
        if name not in self.files:
            raise KeyError(f"{name} is not a file in the archive")
        return load(self._zip.open(f"{name}.npy"))

    def __iter__(self) -> Iterator[str]:
        return iter(self.files)

    def __len__(self) -> int:
        return len(self.files)

    def close(self) -> None:
        self._zip.close()

    def __enter__(self) -> _Archive:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def fromfile(file: Any, dtype: Any = float, count: int = -1, *, offset: int = 0) -> Any:
    size = np.dtype(dtype).itemsize
    with opened(file, "rb") as stream:
        stream.seek(offset, os.SEEK_CUR)
        data = stream.read(-1 if count < 0 else count * size)
    return np.frombuffer(data, dtype, len(data) // size).copy()


def load(file: Any, mmap_mode: Any = None, allow_pickle: bool = False) -> Any:
    with opened(file, "rb") as stream:
        start = stream.read(len(_MAGIC) + 2)
        if not start:
            raise EOFError("No data left in file")
        if start.startswith(b"PK"):
            return _Archive(start + stream.read())
        if not start.startswith(_MAGIC):
            raise ValueError(
                f"the magic string is not correct; expected {_MAGIC!r}, got {start[:6]!r}"
            )
        length = int.from_bytes(stream.read(2 if start[6:7] == b"\x01" else 4), "little")
        try:
            header = ast.literal_eval(stream.read(length).decode())
            descr, shape, fortran = header["descr"], header["shape"], header["fortran_order"]
        except (SyntaxError, ValueError, KeyError, TypeError) as error:
            raise ValueError("Cannot parse header of the .npy file") from error
        made = np.empty(shape, descr, "F" if fortran else "C")
        data = stream.read(made.nbytes)
    if len(data) < made.nbytes:
        raise ValueError(
            f"Failed to read all data for array. Expected {shape} = {math.prod(shape)} elements, "
            f"could only read {len(data) // made.itemsize} elements. "
            "(file seems not fully written?)"
        )
    memoryview(made._data)[:] = data
    return made


def loadtxt(
    fname: Any,
    dtype: Any = float,
    comments: str = "#",
    delimiter: str | None = None,
    *,
    skiprows: int = 0,
    usecols: Any = None,
    unpack: bool = False,
    ndmin: int = 0,
) -> Any:
    with opened(fname, "r") as stream:
        lines = [line.lstrip("\ufeff").partition(comments)[0].strip() for line in stream]
    rows = [line.split(delimiter) for line in lines[skiprows:] if line]
    if usecols is not None:
        rows = [[row[i] for i in np.ravel(usecols)] for row in rows]
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise ValueError(
                f"the number of columns changed from {len(rows[0])} to {len(row)} at row {number}; "
                "use `usecols` to select a subset and avoid this error"
            )
    made = np.array(rows, dtype)
    made = np.array(made.squeeze(), ndmin=ndmin) if ndmin < 2 else made
    return made.T if unpack else made


def savetxt(
    fname: Any,
    X: Any,
    fmt: Any = "%.18e",
    delimiter: str = " ",
    newline: str = "\n",
    header: str = "",
    footer: str = "",
    comments: str = "# ",
) -> None:
    table = np.column_stack([X])
    if not isinstance(fmt, str):
        fmt = delimiter.join(fmt)
    elif fmt.count("%") == 1:
        fmt = delimiter.join([fmt] * table.shape[1])
    above, below = ([comments + line for line in text.splitlines()] for text in (header, footer))
    lines = [*above, *(fmt % tuple(row) for row in table), *below]
    with opened(fname, "w") as stream:
        stream.write("".join(line + newline for line in lines))
