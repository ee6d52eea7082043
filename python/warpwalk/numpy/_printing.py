"""An array as text, character for character as NumPy lays it out."""

from __future__ import annotations

import math
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from warpwalk import numpy as np
from warpwalk.numpy import _digits as digits
from warpwalk.numpy._dtypes import dtype, real_part
from warpwalk.numpy._ndarray import ndarray

Options = dict[str, Any]
Format = Callable[[Any], str]

_DEFAULTS: Options = {
    "precision": 8,
    "threshold": 1000,
    "edgeitems": 3,
    "linewidth": 75,
    "suppress": False,
    "nanstr": "nan",
    "infstr": "inf",
    "formatter": None,
    "sign": "-",
    "floatmode": "maxprec",
    "legacy": False,
}
_KIND_NAMES = {"b": "bool", "i": "int", "u": "int", "f": "float", "c": "complexfloat", "V": "void"}
_IMPLIED = ("bool", "int64", "float64", "complex128")
_options = dict(_DEFAULTS)


def forget() -> None:
    _options.update(_DEFAULTS)


def _given(options: Options) -> Options:
    for name in options.keys() - _DEFAULTS.keys():
        raise TypeError(f"set_printoptions() got an unexpected keyword argument '{name}'")
    return {name: value for name, value in options.items() if value is not None}


def set_printoptions(*values: Any, **options: Any) -> None:
    given = _given(dict(zip(_DEFAULTS, values, strict=False)) | options)
    _options.update({"formatter": None} | given)


def get_printoptions() -> Options:
    return dict(_options)


@contextmanager
def printoptions(*values: Any, **options: Any) -> Iterator[Options]:
    before = get_printoptions()
    set_printoptions(*values, **options)
    try:
        yield get_printoptions()
    finally:
        _options.update(before)


class _FloatFormat:
    """Gives floats one notation, and lines up their points."""

    def __init__(self, values: Sequence[float], of: dtype, options: Options) -> None:
        self._of, self._options = of, options
        mode = options["floatmode"]
        self._precision = None if mode == "unique" else options["precision"]
        finite = list(filter(math.isfinite, values))
        self._scientific = self._spread_widely([abs(x) for x in finite if x])
        self._places = self._precision if mode == "fixed" else None
        parts = list(map(self._parts, finite))
        self._left = max((len(whole) for whole, _, _ in parts), default=0)
        if options["sign"] == " " and parts and not any(part[0][0] == "-" for part in parts):
            self._left += 1
        self._right = max((len(fraction) for _, fraction, _ in parts), default=0)
        if self._scientific or mode == "maxprec_equal":
            self._places = self._right
        self._exponent = max((len(f"{abs(power):02}") for _, _, power in parts), default=2)
        self._right += 2 + self._exponent if self._scientific else 0
        if len(finite) < len(values):
            signed = options["sign"] != "-" or -math.inf in values
            widest = max(len(options["nanstr"]), len(options["infstr"]) + signed)
            self._left = max(self._left, widest - self._right - 1)

    def _spread_widely(self, sizes: list[float]) -> bool:
        if not sizes:
            return False
        fit, least, most = self._of.codec.fit, min(sizes), max(sizes)
        if most >= 10.0 ** min(8, digits.PRECISIONS[self._of.itemsize]):
            return True
        return not self._options["suppress"] and (least < fit(1e-4) or fit(most / least) > 1000)

    def _parts(self, x: float) -> tuple[str, str, int]:
        """With as many places as were settled on, or else as few as will do."""
        power = 0
        if self._scientific:
            whole, fraction, power = digits.scientific(x, self._of, self._precision)
        else:
            whole, fraction = digits.positional(x, self._of, self._precision)
        if self._places is not None and self._places != len(fraction):
            if self._scientific:
                whole, fraction, power = digits.scientific_exactly(x, self._places)
            else:
                whole, _, fraction = f"{x:.{self._places}f}".partition(".")
        return self._signed(whole), fraction, power

    def _signed(self, text: str) -> str:
        return "+" + text if self._options["sign"] == "+" and text[0] != "-" else text

    def __call__(self, x: float) -> str:
        if not math.isfinite(x):
            word = "-" * (x < 0) + self._options["nanstr" if math.isnan(x) else "infstr"]
            return self._signed(word).rjust(self._left + 1 + self._right)
        whole, fraction, power = self._parts(x)
        if self._scientific:
            fraction += f"e{power:+0{self._exponent + 1}}"
        return f"{whole:>{self._left}}.{fraction:<{self._right}}"


def _integer_format(values: Sequence[int], sign: str) -> Format:
    least, most = min(values), max(values)
    sign = "-" if sign == " " and least < 0 else sign
    width = max(len(f"{least:{sign}}"), len(f"{most:{sign}}"))
    return lambda x: f"{x:{sign}{width}}"


def _complex_format(values: Sequence[complex], part: dtype, options: Options) -> Format:
    real = _FloatFormat([z.real for z in values], part, options)
    imaginary = _FloatFormat([z.imag for z in values], part, options | {"sign": "+"})

    def text(z: complex) -> str:
        tail = imaginary(z.imag)
        return real(z.real) + (tail.rstrip() + "j").ljust(len(tail) + 1)

    return text


def _record_format(shown: ndarray, options: Options) -> Format:
    formats = [_format(shown[name], options) for name in shown.dtype.names or ()]

    def field(format: Format, value: Any) -> str:
        if isinstance(value, list):
            return f"[{', '.join(field(format, item) for item in value)}]"
        return format(value)

    return lambda record: f"({', '.join(map(field, formats, record))}{',' * (len(record) == 1)})"


def _format(shown: ndarray, options: Options) -> Format:
    """For the Python values of the elements that will be shown."""
    of, values = shown.dtype, shown._values()
    name, custom = _KIND_NAMES[of.kind], options["formatter"] or {}
    for key in name, name.removesuffix("float" * (of.kind == "c")) + "_kind", "all":
        if custom.get(key) and not of.names:
            return lambda x: custom[key](of.type(x))
    match of.kind:
        case "b":
            return lambda x: str(x).rjust(5 if shown.ndim else 0)
        case "f":
            return _FloatFormat(values, of, options)
        case "c":
            return _complex_format(values, real_part(of), options)
        case "V":
            return _record_format(shown, options)
    return _integer_format(values, options["sign"])


class _Layout:
    """Nests brackets, wraps lines, and leaves out the middle of a large array."""

    def __init__(self, a: ndarray, options: Options, separator: str) -> None:
        self._edge = options["edgeitems"] if a.size > options["threshold"] else sys.maxsize
        self._gaps = [extent > 2 * self._edge for extent in a.shape]
        for axis, extent in enumerate(a.shape):
            if self._gaps[axis]:
                a = np.take(a, [*range(self._edge), *range(extent - self._edge, extent)], axis)
        self.items = a.tolist()
        self._format = _format(a, options)
        self._separator = separator

    def text(self, items: Any, axis: int, indent: str, width: int) -> str:
        deeper = len(self._gaps) - axis - 1
        if deeper < 0:
            return self._format(items)
        parts = [self.text(item, axis + 1, indent + " ", width - 1) for item in items]
        if self._gaps[axis]:
            parts.insert(self._edge, "...")
        if deeper:
            return f"[{(self._separator.rstrip() + chr(10) * deeper + indent).join(parts)}]"
        return f"[{self._wrapped(parts, indent, width)}]"

    def _wrapped(self, words: list[str], indent: str, width: int) -> str:
        room = width - max(len(self._separator.rstrip()), 1)
        lines, line = [], indent
        for i, word in enumerate(words, 1):
            if len(line) + len(word) > room and len(line) > len(indent):
                lines.append(line.rstrip())
                line = indent
            line += word + (self._separator if i < len(words) else "")
        return "\n".join([*lines, line])[len(indent) :]


def array2string(
    a: ndarray,
    max_line_width: int | None = None,
    precision: int | None = None,
    suppress_small: bool | None = None,
    separator: str = " ",
    prefix: str = "",
    *,
    suffix: str = "",
    **options: Any,
) -> str:
    if not a.size:
        return "[]"
    options |= {"linewidth": max_line_width, "precision": precision, "suppress": suppress_small}
    options = _options | _given(options)
    layout = _Layout(a, options, separator)
    return layout.text(layout.items, 0, " " * (len(prefix) + 1), options["linewidth"] - len(suffix))


def array_str(a: ndarray, *arguments: Any, **options: Any) -> str:
    return array2string(a, *arguments, **options) if a.ndim else str(a[()])


def array_repr(
    a: ndarray, max_line_width: int | None = None, *arguments: Any, **options: Any
) -> str:
    name = type(a).__name__
    prefix = {"ndarray": "array", "recarray": "rec.array"}.get(name, name) + "("
    options |= {"separator": ", ", "prefix": prefix, "suffix": ")"}
    text = prefix + array2string(a, max_line_width, *arguments, **options)
    extras = []
    if (not a.size and a.ndim > 1) or a.size > _options["threshold"]:
        extras.append(f"shape={a.shape}")
    if not a.size or a.dtype.name not in _IMPLIED:
        extras.append(f"dtype={a.dtype}")
    if not extras:
        return text + ")"
    tail = ", ".join(extras) + ")"
    fits = len(text.rpartition("\n")[2]) + len(tail) + 2 <= (
        max_line_width or _options["linewidth"]
    )
    return text + (", " if fits else ",\n" + " " * len(prefix)) + tail
