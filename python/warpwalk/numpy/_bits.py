"""Bits, eight to a byte."""

from __future__ import annotations

from typing import Any

from warpwalk import numpy as np


def _weights(bitorder: str) -> Any:
    if bitorder not in ("big", "little"):
        raise ValueError("'order' must be either 'little' or 'big'")
    weights = np.array([1 << bit for bit in range(8)], np.uint8)
    return weights[::-1] if bitorder == "big" else weights


def _along_last(a: Any, axis: int | None) -> Any:
    return a.ravel() if axis is None else np.moveaxis(a, axis, -1)


def _resized(bits: Any, length: int) -> Any:
    """Cut, or filled with zeros."""
    made = np.zeros((*bits.shape[:-1], length), np.uint8)
    made[..., : bits.shape[-1]] = bits[..., :length]
    return made


def packbits(a: Any, /, axis: int | None = None, bitorder: str = "big") -> Any:
    a = np.asarray(a)
    if a.dtype.kind not in "biu":
        raise TypeError("Expected an input array of integer or boolean data type")
    bits = _along_last(a != 0, axis)
    count = -(-bits.shape[-1] // 8)
    octets = _resized(bits, 8 * count).reshape(*bits.shape[:-1], count, 8)
    packed = (octets * _weights(bitorder)).sum(-1, np.uint8)
    return np.ascontiguousarray(np.moveaxis(packed, -1, axis or 0))


def unpackbits(
    a: Any, /, axis: int | None = None, count: int | None = None, bitorder: str = "big"
) -> Any:
    a = np.asarray(a)
    if a.dtype != np.uint8:
        raise TypeError("Expected an input array of unsigned byte data type")
    a = _along_last(a, axis)
    whole = 8 * a.shape[-1]
    bits = (a[..., None] & _weights(bitorder) != 0).reshape(*a.shape[:-1], whole)
    length = whole if count is None else count if count >= 0 else whole + count
    return np.ascontiguousarray(np.moveaxis(_resized(bits, length), -1, axis or 0))
