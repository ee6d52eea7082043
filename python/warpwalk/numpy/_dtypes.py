"""Data types: numbers, and records of them."""

from __future__ import annotations

import math
import re
from functools import cached_property
from typing import Any

from warpwalk import numpy as np
from warpwalk.numpy import _codecs as codecs
from warpwalk.numpy._refusals import Absent

_KIND_NAMES = {"b": "bool", "i": "int", "u": "uint", "f": "float", "c": "complex", "V": "void"}
_ABSENT = re.compile(
    r"[<>|=]?([USVOMmgG]\d*|[Mm]8\[.*|f16|c32)|>\w+|(str|bytes|object|date|time).*"
)
_known: dict[Any, dtype] = {}


class dtype:
    __module__ = "numpy"

    kind: str
    char: str
    itemsize: int
    alignment: int
    codec: Any
    fields: dict[str, tuple[dtype, int]] | None = None
    names: tuple[str, ...] | None = None
    subdtype: tuple[dtype, tuple[int, ...]] | None = None
    isalignedstruct = False
    isnative = True
    hasobject = False
    metadata = None

    def __new__(cls, spec: Any, align: bool = False, copy: bool = False) -> dtype:
        if isinstance(spec, dtype):
            return spec
        if isinstance(spec, list):
            formats = [field[1:] if len(field) > 2 else field[1] for field in spec]
            return _record([field[0] for field in spec], formats, align)
        if isinstance(spec, dict):
            layout = spec.get("offsets"), spec.get("itemsize")
            return _record(spec["names"], spec["formats"], spec.get("aligned", align), *layout)
        if isinstance(spec, tuple):
            return _subarray(dtype(spec[0], align), spec[1])
        if isinstance(spec, str):
            return _parse(spec, align)
        if spec is None or isinstance(spec, type):
            if spec in _known:
                return _known[spec]
            if spec in (str, bytes, object):
                raise Absent(f"dtype={spec.__name__}")
        found = getattr(spec, "dtype", None)
        if isinstance(found, dtype) and not isinstance(spec, np.ndarray):
            return found
        raise TypeError(f"Cannot interpret '{spec!r}' as a data type")

    def __class_getitem__(cls, parameters: Any) -> Any:
        return cls

    @cached_property
    def name(self) -> str:
        return "bool" if self.kind == "b" else f"{_KIND_NAMES[self.kind]}{8 * self.itemsize}"

    @cached_property
    def type(self) -> Any:
        return np.void if self.kind == "V" else getattr(np, self.name)

    @property
    def base(self) -> dtype:
        return self.subdtype[0] if self.subdtype else self

    @property
    def shape(self) -> tuple[int, ...]:
        return self.subdtype[1] if self.subdtype else ()

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def byteorder(self) -> str:
        return "|" if self.itemsize == 1 or self.kind == "V" else "="

    @property
    def descr(self) -> list[tuple[Any, ...]]:
        if self.fields is None:
            return [("", self.str)]
        return [
            (name, field.base.descr if field.base.names else field.base.str)
            + ((field.shape,) if field.shape else ())
            for name, (field, _) in self.fields.items()
        ]

    @cached_property
    def _identity(self) -> tuple[Any, ...]:
        return self.kind, self.itemsize, self.subdtype, tuple((self.fields or {}).items())

    def __eq__(self, other: object) -> bool:
        if self is other:
            return True
        try:
            return self._identity == dtype(other)._identity
        except (TypeError, Absent):
            return False

    def __hash__(self) -> int:
        return hash(self._identity)

    def __getitem__(self, name: str) -> dtype:
        if name not in (self.fields or {}):
            raise KeyError(f"Field named {name!r} not found.")
        return (self.fields or {})[name][0]

    def __reduce__(self) -> tuple[Any, ...]:
        return dtype, (self._spec(), self.isalignedstruct)

    def _spec(self) -> Any:
        """What `dtype` would make this one from."""
        if self.subdtype:
            return self.base._spec(), self.shape
        if self.fields is None:
            return "?" if self.kind == "b" else self.str.lstrip("|")
        formats = [field._spec() for field, _ in self.fields.values()]
        if self != _record(list(self.fields), formats, self.isalignedstruct):
            return self._layout()
        return [
            (name, *spec) if isinstance(spec, tuple) else (name, spec)
            for name, spec in zip(self.fields, formats, strict=True)
        ]

    def _layout(self) -> dict[str, Any]:
        fields = self.fields or {}
        return {
            "names": list(fields),
            "formats": [field._spec() for field, _ in fields.values()],
            "offsets": [offset for _, offset in fields.values()],
            "itemsize": self.itemsize,
        }

    def __str__(self) -> str:
        if self.isalignedstruct:
            return str(self._layout() | {"aligned": True})
        return str(self._spec()) if self.kind == "V" else self.name

    def __repr__(self) -> str:
        spec = self._spec() if self.kind == "V" else self.name
        return f"dtype({spec!r}{', align=True' * self.isalignedstruct})"

    @property
    def str(self) -> Any:
        return f"{self.byteorder.replace('=', '<')}{self.kind}{self.itemsize}"


def _make(kind: str, char: str, codec: codecs.Codec, alignment: int) -> dtype:
    made = object.__new__(dtype)
    made.kind, made.char, made.codec = kind, char, codec
    made.itemsize, made.alignment = codec.size, alignment
    return made


def _number(kind: str, char: str, codec: codecs.Codec, *aliases: object) -> dtype:
    made = _make(kind, char, codec, codec.size // 2 if kind == "c" else codec.size)
    _known.update(dict.fromkeys((made.name, char, f"{kind}{codec.size}", *aliases), made))
    return made


def _parse(spec: str, align: bool) -> dtype:
    if found := _known.get(spec.lstrip("<=|")):
        return found
    if "," in spec:
        formats = [part.strip() for part in spec.split(",") if part.strip()]
        return _record([""] * len(formats), formats, align)
    if _ABSENT.fullmatch(spec):
        raise Absent(f"dtype={spec!r}")
    if counted := re.fullmatch(r"(\d+)(\D.*)", spec):
        return _subarray(dtype(counted[2]), int(counted[1]))
    raise TypeError(f"data type {spec!r} not understood")


def _subarray(element: dtype, extents: Any) -> dtype:
    shape = tuple(extents) if isinstance(extents, tuple | list) else (int(extents),)
    if not shape:
        return element
    codec = element.codec
    for count in reversed(shape):
        codec = codecs.SubarrayCodec(codec, count)
    made = _make("V", "V", codec, element.alignment)
    made.subdtype = element, shape
    return made


def _record(
    names: list[str],
    formats: list[Any],
    align: bool,
    offsets: list[int] | None = None,
    size: int | None = None,
) -> dtype:
    fields: dict[str, tuple[dtype, int]] = {}
    end, alignment = 0, 1
    for i, (name, spec) in enumerate(zip(names, formats, strict=True)):
        if name in fields:
            raise ValueError(f"field {name!r} occurs more than once")
        field = dtype(spec, align)
        step = field.alignment if align else 1
        offset = offsets[i] if offsets else math.ceil(end / step) * step
        fields[name or f"f{i}"] = field, offset
        end, alignment = max(end, offset + field.itemsize), max(alignment, step)
    parts = [(field.codec, offset) for field, offset in fields.values()]
    codec = codecs.RecordCodec(parts, size or math.ceil(end / alignment) * alignment)
    made = _make("V", "V", codec, alignment)
    made.fields, made.names, made.isalignedstruct = fields, tuple(fields), bool(align)
    return made


def sized(kind: str, size: int) -> dtype:
    return _known[f"{kind}{size}"]


def real_part(of: dtype) -> dtype:
    return sized("f", of.itemsize // 2) if of.kind == "c" else of


BOOL = _number("b", "?", codecs.Codec("?"), bool, "bool_")
INT8 = _number("i", "b", codecs.IntegerCodec("b", "int8"), "byte")
INT16 = _number("i", "h", codecs.IntegerCodec("h", "int16"), "short")
INT32 = _number("i", "i", codecs.IntegerCodec("i", "int32"), "intc")
INT64 = _number("i", "l", codecs.IntegerCodec("q", "int64"), int, "int", "intp", "long", "q", "p")
UINT8 = _number("u", "B", codecs.IntegerCodec("B", "uint8"), "ubyte")
UINT16 = _number("u", "H", codecs.IntegerCodec("H", "uint16"), "ushort")
UINT32 = _number("u", "I", codecs.IntegerCodec("I", "uint32"), "uintc")
UINT64 = _number("u", "L", codecs.IntegerCodec("Q", "uint64"), "uint", "uintp", "ulong", "Q", "P")
FLOAT16 = _number("f", "e", codecs.FloatCodec("e"), "half")
FLOAT32 = _number("f", "f", codecs.FloatCodec("f"), "single")
FLOAT64 = _number("f", "d", codecs.FloatCodec("d"), float, None, "float", "double")
COMPLEX64 = _number("c", "F", codecs.ComplexCodec(FLOAT32.codec), "csingle")
COMPLEX128 = _number("c", "D", codecs.ComplexCodec(FLOAT64.codec), complex, "complex", "cdouble")
