"""Assertions about arrays, which fail in NumPy's words."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

from warpwalk import numpy as np
from warpwalk.numpy._closeness import plainly_equal
from warpwalk.numpy._refusals import missing

_ABSENT = """assert_approx_equal assert_array_almost_equal_nulp assert_array_compare
    assert_array_max_ulp assert_no_warnings assert_raises assert_raises_regex assert_string_equal
    assert_warns measure suppress_warnings"""
_LISTED = 5  # mismatches


def __getattr__(name: str) -> Any:
    raise missing("numpy.testing", name, _ABSENT)


class _Check:
    def __init__(
        self,
        header: str,
        err_msg: str,
        verbose: bool,
        precision: int = 6,
        names: tuple[str, str] = ("ACTUAL", "DESIRED"),
    ) -> None:
        self._header, self._message, self._verbose = header, str(err_msg), verbose
        self._precision, self._names = precision, names

    def failure(self, a: Any, b: Any, remarks: str = "") -> AssertionError:
        message = self._message + remarks
        lines = ["\n" + self._header]
        if message and "\n" not in message and len(message) < 79 - len(self._header):
            lines[0] += " " + message
        elif message:
            lines.append(message)
        for name, value in zip(self._names, (a, b), strict=True) if self._verbose else ():
            is_array = isinstance(value, np.ndarray)
            text = np.array_repr(value, precision=self._precision) if is_array else repr(value)
            shown = "\n".join(text.splitlines()[:3]) + "..." if text.count("\n") > 3 else text
            lines.append(f" {name}: {shown}")
        return AssertionError("\n".join(lines))

    def compare(
        self,
        agree: Callable[[Any, Any], Any],
        a: Any,
        b: Any,
        *,
        strict: bool,
        equal_nan: bool = True,
    ) -> None:
        a, b = np.asarray(a), np.asarray(b)
        if a.shape != b.shape and (strict or (a.ndim and b.ndim)):
            raise self.failure(a, b, f"\n(shapes {a.shape}, {b.shape} mismatch)")
        if strict and a.dtype != b.dtype:
            raise self.failure(a, b, f"\n(dtypes {a.dtype}, {b.dtype} mismatch)")
        with np.errstate(all="ignore"):
            wrong = ~np.asarray(agree(a, b))
            if not wrong.any():
                return
            if not a.dtype.names:
                wrong = wrong & ~self._alike_specials(a, b, equal_nan)
            if wrong.any():
                raise self.failure(a, b, "\n" + "\n".join(self._mismatches(a, b, wrong)))

    def _alike_specials(self, a: Any, b: Any, equal_nan: bool) -> Any:
        """Where both have a NaN or the same infinity. It is a failure if only one has."""
        tests = {"+inf": lambda x: x == math.inf, "-inf": lambda x: x == -math.inf}
        found = np.False_
        for name, test in ({"nan": np.isnan} | tests if equal_nan else tests).items():
            if np.any(test(a) != test(b)):
                raise self.failure(a, b, f"\n{name.lstrip('+-')} location mismatch:")
            found = found | test(a)
        return found

    def _mismatches(self, a: Any, b: Any, wrong: Any) -> list[str]:
        count, (x, y) = int(np.sum(wrong)), np.broadcast_arrays(a, b)
        lines = [f"Mismatched elements: {count} / {x.size} ({100 * count / x.size:.3g}%)"]
        if x.ndim:
            many = f"First {_LISTED} mismatches are at indices:"
            few = "Mismatch at index:" if count == 1 else "Mismatch at indices:"
            lines.append(many if count > _LISTED else few)
            for place in np.flatnonzero(wrong)[:_LISTED]:
                i = tuple(map(int, np.unravel_index(place, x.shape)))
                lines.append(f" {list(i)}: {x[i]} ({self._names[0]}), {y[i]} ({self._names[1]})")
        if {x.dtype.kind, y.dtype.kind} <= set("iufc"):
            x, y = x[wrong], y[wrong]
            error = np.minimum(x - y, y - x) if x.dtype.kind == "u" else abs(x - y)
            relative = error[y != 0] / abs(y[y != 0])
            for name, errors in ("absolute", error), ("relative", relative):
                worst = np.array2string(np.array(errors.max() if errors.size else math.inf))
                lines.append(f"Max {name} difference among violations: {worst}")
        return lines


def assert_(val: Any, msg: str = "") -> None:
    if not val:
        raise AssertionError(msg)


def assert_allclose(
    actual: Any,
    desired: Any,
    rtol: float = 1e-7,
    atol: float = 0,
    equal_nan: bool = True,
    err_msg: str = "",
    verbose: bool = True,
    *,
    strict: bool = False,
) -> None:
    def agree(a: Any, b: Any) -> Any:
        return np.allclose(a, b, rtol, atol) or np.isclose(a, b, rtol, atol)

    check = _Check(f"Not equal to tolerance rtol={rtol:g}, atol={atol:g}", err_msg, verbose)
    check.compare(agree, actual, desired, strict=strict, equal_nan=equal_nan)


def assert_array_equal(
    actual: Any, desired: Any, err_msg: str = "", verbose: bool = True, *, strict: bool = False
) -> None:
    check = _Check("Arrays are not equal", err_msg, verbose)
    check.compare(lambda a, b: plainly_equal(a, b) or a == b, actual, desired, strict=strict)


def assert_array_less(x: Any, y: Any, err_msg: str = "", verbose: bool = True) -> None:
    check = _Check("Arrays are not strictly ordered `x < y`", err_msg, verbose, names=("x", "y"))
    check.compare(np.less, x, y, strict=False)


def assert_array_almost_equal(
    actual: Any, desired: Any, decimal: int = 6, err_msg: str = "", verbose: bool = True
) -> None:
    def agree(a: Any, b: Any) -> Any:
        return plainly_equal(a, b) or abs(a - b * 1.0) < np.float64(1.5 * 10.0**-decimal)

    check = _Check(f"Arrays are not almost equal to {decimal} decimals", err_msg, verbose, decimal)
    check.compare(agree, actual, desired, strict=False)


def _both_nan(a: Any, b: Any) -> bool:
    return bool(a != a and b != b)


def assert_almost_equal(
    actual: Any, desired: Any, decimal: int = 7, err_msg: str = "", verbose: bool = True
) -> None:
    if not (np.isscalar(actual) and np.isscalar(desired)):
        assert_array_almost_equal(actual, desired, decimal, err_msg, verbose)
        return
    same = actual == desired or _both_nan(actual, desired)
    if not (same or abs(desired - actual) < 1.5 * 10.0**-decimal):
        check = _Check(f"Arrays are not almost equal to {decimal} decimals", err_msg, verbose)
        raise check.failure(actual, desired)


def assert_equal(actual: Any, desired: Any, err_msg: str = "", verbose: bool = True) -> None:
    pair = actual, desired
    if all(isinstance(one, dict) for one in pair):
        assert_equal(set(actual), set(desired), err_msg, verbose)
        for key in desired:
            assert_equal(actual[key], desired[key], f"key={key!r}\n{err_msg}", verbose)
    elif all(isinstance(one, list | tuple) for one in pair):
        assert_equal(len(actual), len(desired), err_msg, verbose)
        for i, (a, b) in enumerate(zip(actual, desired, strict=True)):
            assert_equal(a, b, f"item={i}\n{err_msg}", verbose)
    elif any(hasattr(one, "__array__") and not np.isscalar(one) for one in pair):
        assert_array_equal(actual, desired, err_msg, verbose)
    elif not (np.all(actual == desired) or _both_nan(actual, desired)):
        raise _Check("Items are not equal:", err_msg, verbose).failure(actual, desired)
