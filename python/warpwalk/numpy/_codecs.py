"""Between an array's bytes and Python's numbers, in bulk and one at a time."""

from __future__ import annotations

import math
import struct
from array import array
from collections.abc import Sequence
from typing import Any

from warpwalk.numpy._warnings import signal, warn
from warpwalk.numpy.exceptions import ComplexWarning

Bytes = bytes | bytearray | memoryview


def words(data: Bytes, code: Any) -> Any:
    """The same memory, as a sequence of the C type that has this `struct` code."""
    return memoryview(data).cast(code)


def discard_imaginary() -> None:
    warn("Casting complex values to real discards the imaginary part", ComplexWarning)


class Codec:
    """The format of one element. On its own, it is that of a bool."""

    def __init__(self, code: str) -> None:
        self.code = code
        self._one = struct.Struct(code)
        self.size = self._one.size

    def decode(self, data: Bytes) -> Sequence[Any]:
        values: Sequence[Any] = words(data, self.code)
        return values

    def encode(self, values: Sequence[Any]) -> bytes:
        """As C converts: an integer wraps around, and a float too large becomes infinite."""
        layout = f"{len(values)}{self.code}"
        try:
            return struct.pack(layout, *values)
        except (struct.error, OverflowError):
            return self._encode_misfits(layout, values)

    def _encode_misfits(self, layout: str, values: Sequence[Any]) -> bytes:
        return struct.pack(layout, *map(self.fit, values))

    def load(self, data: Bytes, offset: int) -> Any:
        return self._one.unpack_from(data, offset)[0]

    def store(self, data: Bytes, offset: int, value: Any) -> None:
        self._one.pack_into(data, offset, value)

    def fit(self, value: Any) -> Any:
        """What `encode` and `decode` would make of a number."""
        return bool(value)

    def accept(self, value: Any) -> Any:
        """A learner's value, which is refused where NumPy refuses it."""
        return bool(value)


class IntegerCodec(Codec):
    def __init__(self, code: str, name: str) -> None:
        super().__init__(code)
        self._name = name
        self._mask = (1 << 8 * self.size) - 1
        self.min = -(self._mask + 1) // 2 if code.islower() else 0
        self.max = self.min + self._mask

    def _encode_misfits(self, layout: str, values: Sequence[Any]) -> bytes:
        mask = self._mask
        try:
            return struct.pack(layout.upper(), *[value & mask for value in values])
        except TypeError:
            pass  # They are floats.
        try:
            return struct.pack(layout, *map(math.trunc, values))
        except (struct.error, OverflowError, ValueError):
            return super()._encode_misfits(layout, values)

    def fit(self, value: Any) -> int:
        whole: int = self._truncate(value) if isinstance(value, float) else value
        return ((whole - self.min) & self._mask) + self.min

    def _truncate(self, value: float) -> int:
        """As x86 does: what its 32 or 64 bits cannot hold becomes their least integer."""
        bound = 1 << (31 if self.max < 1 << 31 else 63)
        if -bound <= value < max(bound, self.max + 1):
            return int(value)
        signal("invalid", "cast")
        return -bound

    def accept(self, value: Any) -> int:
        whole = int(value)
        if self.min <= whole <= self.max:
            return whole
        if not -(1 << 63) <= whole < 1 << 64:
            raise OverflowError("Python int too large to convert to C long")
        raise OverflowError(f"Python integer {whole} out of bounds for {self._name}")


class FloatCodec(Codec):
    def decode(self, data: Bytes) -> Sequence[Any]:
        if self.code == "e":  # A memoryview has halves only from Python 3.12.
            return struct.unpack(f"{len(data) // 2}e", data)
        return super().decode(data)

    def rounded(self, values: Sequence[float]) -> Sequence[float]:
        return values if self.code == "d" else self.decode(self.encode(values))

    def fit(self, value: Any) -> float:
        one = self._one
        try:
            fitted: float = one.unpack(one.pack(value))[0]
        except (OverflowError, struct.error):
            return math.copysign(math.inf, value)
        return fitted

    def accept(self, value: Any) -> float:
        return math.nan if value is None else self.fit(float(value))


class ComplexCodec(Codec):
    def __init__(self, part: FloatCodec) -> None:
        super().__init__(2 * part.code)
        self._part = part

    def decode(self, data: Bytes) -> Sequence[Any]:
        parts = self._part.decode(data)
        return list(map(complex, parts[::2], parts[1::2]))

    def encode(self, values: Sequence[Any]) -> bytes:
        parts = array(self._part.code, bytes(self.size * len(values)))
        parts[::2] = array(self._part.code, [value.real for value in values])
        parts[1::2] = array(self._part.code, [value.imag for value in values])
        return parts.tobytes()

    def rounded(self, values: Sequence[complex]) -> Sequence[complex]:
        return values if self._part.code == "d" else self.decode(self.encode(values))

    def load(self, data: Bytes, offset: int) -> complex:
        return complex(*self._one.unpack_from(data, offset))

    def store(self, data: Bytes, offset: int, value: Any) -> None:
        self._one.pack_into(data, offset, value.real, value.imag)

    def fit(self, value: Any) -> complex:
        return complex(self._part.fit(value.real), self._part.fit(value.imag))

    def accept(self, value: Any) -> complex:
        return self.fit(complex(value))


class SubarrayCodec(Codec):
    """A record's field that has a shape. Its value is nested lists."""

    def __init__(self, element: Codec, count: int) -> None:
        self._element = element
        self._count = count
        self.size = count * element.size

    def load(self, data: Bytes, offset: int) -> list[Any]:
        step = self._element.size
        return [self._element.load(data, offset + i * step) for i in range(self._count)]

    def store(self, data: Bytes, offset: int, value: Any) -> None:
        for i, item in enumerate(value):
            self._element.store(data, offset + i * self._element.size, item)

    def accept(self, value: Any) -> list[Any]:
        items = value if hasattr(value, "__len__") else [value] * self._count
        if len(items) != self._count:
            raise ValueError("setting an array element with a sequence.")
        return list(map(self._element.accept, items))


class RecordCodec(Codec):
    """A structured element. Its value is a tuple."""

    def __init__(self, fields: list[tuple[Codec, int]], size: int) -> None:
        self._fields = fields
        self.size = size

    def decode(self, data: Bytes) -> Sequence[Any]:
        return [self.load(data, offset) for offset in range(0, len(data), self.size)]

    def encode(self, values: Sequence[Any]) -> bytes:
        data = bytearray(self.size * len(values))
        for i, value in enumerate(values):
            self.store(data, i * self.size, self.accept(value))
        return bytes(data)

    def load(self, data: Bytes, offset: int) -> tuple[Any, ...]:
        return tuple(codec.load(data, offset + start) for codec, start in self._fields)

    def store(self, data: Bytes, offset: int, value: Any) -> None:
        for (codec, start), item in zip(self._fields, value, strict=True):
            codec.store(data, offset + start, item)

    def accept(self, value: Any) -> tuple[Any, ...]:
        count = len(self._fields)
        items = value if hasattr(value, "__len__") else (value,) * count
        if len(items) != count:
            raise ValueError(
                f"could not assign tuple of length {len(items)} to structure with {count} fields."
            )
        return tuple(codec.accept(x) for (codec, _), x in zip(self._fields, items, strict=True))
