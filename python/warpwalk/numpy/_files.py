"""Arrays in files: NumPy's own `.npy` format, and columns of text."""

from __future__ import annotations

import ast
import math
import os
from contextlib import nullcontext
from typing import Any

from warpwalk import numpy as np
from warpwalk.numpy._refusals import Absent

_MAGIC = b"\x93NUMPY"
_ALIGNMENT = 64
_GROWTH_DIGITS = 21  # NumPy leaves the header room for a first extent of so many


def _opened(file: Any, mode: str) -> Any:
    # The built-in `open` is the one that reaches the run's files.
    is_path = isinstance(file, str | os.PathLike)
    return open(file, mode) if is_path else nullcontext(file)  # noqa: PTH123, SIM115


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
    with _opened(file, "wb") as stream:
        stream.write(_MAGIC + b"\x01\x00" + len(header).to_bytes(2, "little") + header.encode())
        stream.write(a.tobytes("A"))


def load(file: Any, mmap_mode: Any = None, allow_pickle: bool = False) -> Any:
    with _opened(file, "rb") as stream:
        start = stream.read(len(_MAGIC) + 2)
        if not start:
            raise EOFError("No data left in file")
        if start.startswith(b"PK"):
            raise Absent("numpy.load(*.npz)")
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
    made.data[:] = data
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
    with _opened(fname, "r") as stream:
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
    with _opened(fname, "w") as stream:
        stream.write("".join(line + newline for line in lines))
