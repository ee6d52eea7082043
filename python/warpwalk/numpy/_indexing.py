"""`a[key]` and `a[key] = value`. Slices give views; arrays of indices, and masks, pick elements."""

from __future__ import annotations

import math
from array import array
from collections import deque
from collections.abc import Sequence
from itertools import compress
from operator import add, index, setitem
from typing import TYPE_CHECKING, Any

from warpwalk import numpy as np
from warpwalk.numpy import _layout as layout
from warpwalk.numpy import _memory as memory

if TYPE_CHECKING:
    from warpwalk.numpy._ndarray import ndarray

_INVALID = (
    "only integers, slices (`:`), ellipsis (`...`), numpy.newaxis (`None`) "
    "and integer or boolean arrays are valid indices"
)


def _entry(item: Any) -> Any:
    """An int, a slice, None, an Ellipsis, or an array of integers or of bools."""
    if item is None or item is ... or type(item) in (int, slice):
        return item
    if isinstance(item, np.ndarray):
        if item.dtype.kind not in "biu":
            raise IndexError("arrays used as indices must be of integer (or boolean) type")
        return item
    if hasattr(item, "__index__") and not isinstance(item, bool):
        return index(item)
    if not isinstance(item, str):
        found = np.asarray(item)
        if found.dtype.kind in "biu" or not found.size:
            return found if found.size else found.astype(int)
    raise IndexError(_INVALID)


def _is_mask(entry: Any) -> bool:
    return isinstance(entry, np.ndarray) and entry.dtype.kind == "b"


def _axes_taken(entry: Any) -> int:
    return 0 if entry is None or entry is ... else entry.ndim if _is_mask(entry) else 1


def _out_of_bounds(i: int, axis: int, extent: int) -> IndexError:
    return IndexError(f"index {i} is out of bounds for axis {axis} with size {extent}")


def _wrapped(indices: Sequence[int], axis: int, extent: int) -> Sequence[int]:
    least = min(indices, default=0)
    if indices and (least < -extent or max(indices) >= extent):
        raise _out_of_bounds(next(i for i in indices if not -extent <= i < extent), axis, extent)
    return [i % extent for i in indices] if least < 0 else indices


class _Selection:
    """What a key picks from an array: `rest` at each of the places that its arrays name."""

    def __init__(self, source: ndarray, key: Any) -> None:
        entries = [_entry(item) for item in (key if isinstance(key, tuple) else (key,))]
        spare = source.ndim - sum(map(_axes_taken, entries))
        if spare < 0:
            raise IndexError(
                f"too many indices for array: array is {source.ndim}-dimensional, "
                f"but {source.ndim - spare} were indexed"
            )
        ellipses = sum(entry is ... for entry in entries)
        if ellipses > 1:
            raise IndexError("an index can only have a single ellipsis ('...')")
        self._source = source
        self._kept: list[tuple[int, int]] = []  # extents and strides
        self._shift = 0
        self._unit = math.gcd(8, source.itemsize, source._offset, *source.strides)
        self.picks: list[tuple[layout.Shape, Sequence[int]]] = []  # shapes, and offsets in units
        self._position = 0  # of the picked axes among the others
        self._walk(entries if ellipses else [*entries, ...], spare)
        shape, strides = zip(*self._kept, strict=True) if self._kept else ((), ())
        self.rest = source._view(shape, strides, self._shift)
        self.is_element = not (shape or ellipses or self.picks)

    def _walk(self, entries: list[Any], spare: int) -> None:
        axes = list(zip(self._source.shape, self._source.strides, strict=True))
        axis = 0
        advanced = []
        for place, entry in enumerate(entries):
            if entry is None:
                self._kept.append((1, 0))
            elif entry is ...:
                self._kept += axes[axis : axis + spare]
                axis += spare
            elif type(entry) is slice:
                chosen, stride = range(axes[axis][0])[entry], axes[axis][1]
                self._kept.append((len(chosen), stride * chosen.step if chosen else stride))
                self._shift += chosen.start * stride if chosen else 0
            else:
                advanced.append(place)
                self._position = len(self._kept)
                self._pick(entry, axis, axes[axis : axis + _axes_taken(entry)])
            axis += _axes_taken(entry)
        if advanced and advanced[-1] - advanced[0] >= len(advanced):
            self._position = 0

    def _pick(self, entry: Any, axis: int, axes: list[tuple[int, int]]) -> None:
        if _is_mask(entry):
            self._pick_masked(entry, axis, axes)
            return
        [(extent, stride)] = axes
        if type(entry) is int:
            if not -extent <= entry < extent:
                raise _out_of_bounds(entry, axis, extent)
            self._shift += entry % extent * stride
        else:
            indices, step = _wrapped(entry._values(), axis, extent), stride // self._unit
            self.picks.append((entry.shape, indices if step == 1 else [i * step for i in indices]))

    def _pick_masked(self, mask: ndarray, first: int, axes: list[tuple[int, int]]) -> None:
        for axis, ((extent, _), given) in enumerate(zip(axes, mask.shape, strict=True), first):
            if extent != given:
                raise IndexError(
                    f"boolean index did not match indexed array along axis {axis}; size of axis "
                    f"is {extent} but size of corresponding boolean axis is {given}"
                )
        runs = layout.merged(mask.shape, tuple(stride // self._unit for _, stride in axes))
        if len(runs) == 1 and runs[0][1]:
            every: Sequence[int] = range(0, math.prod(runs[0]), runs[0][1])
        else:
            every = layout.offsets(0, runs)
        chosen = list(compress(every, mask._bytes()))
        self.picks.append(((len(chosen),), chosen))

    def picked_shape(self) -> layout.Shape:
        try:
            return layout.broadcast([shape for shape, _ in self.picks])
        except ValueError:
            listed = "".join(f"{layout.compact(shape)} " for shape, _ in self.picks)
            raise IndexError(
                "shape mismatch: indexing arrays could not be broadcast together "
                f"with shapes {listed}"
            ) from None

    def axes(self) -> list[int]:
        """The result's axes, where the picked ones are numbered first."""
        count = len(self.picked_shape())
        rest = list(range(count, count + self.rest.ndim))
        return [*rest[: self._position], *range(count), *rest[self._position :]]

    def _starts(self) -> Sequence[int]:
        shape = self.picked_shape()
        total: Sequence[int] | None = None
        for own, offsets in self.picks:
            if own != shape:
                offsets = np.broadcast_to(np.array(offsets, int).reshape(own), shape)._values()
            total = offsets if total is None else list(map(add, total, offsets))
        return total or []

    def _runs(self) -> tuple[Any, Sequence[int], int]:
        """The array's words, and the starts and the length of the runs of them that are picked."""
        rest, unit = self.rest, self._unit
        strides = (*(stride // unit for stride in rest.strides), 1)
        axes = layout.merged((*rest.shape, rest.itemsize // unit), strides)
        length = axes.pop()[0] if axes and axes[-1][1] == 1 else 1
        within = layout.offsets(rest._offset // unit, axes)
        starts = self._starts()
        if within != [0]:
            starts = [start + offset for start in starts for offset in within]
        return memory.as_words(rest._data, unit), starts, length

    def gather(self) -> Any:
        made = np.ndarray(self.picked_shape() + self.rest.shape, self.rest.dtype)
        if made.size:
            words, starts, length = self._runs()
            if length == 1:
                made._data = bytearray(array(words.format, [words[start] for start in starts]))
            else:
                made._data = bytearray().join([words[start : start + length] for start in starts])
        return made.transpose(self.axes()) if self._position else made

    def scatter(self, value: ndarray) -> None:
        shape, axes = self.picked_shape() + self.rest.shape, self.axes()
        result = tuple(shape[axis] for axis in axes)
        spread = _spread(value, result)
        if spread is None:
            raise ValueError(
                f"shape mismatch: value array of shape {layout.compact(value.shape)} could not "
                f"be broadcast to indexing result of shape {layout.compact(result)}"
            )
        if not spread.size:
            return
        words, starts, length = self._runs()
        new = memory.as_words(spread.transpose(layout.inverse(axes)).tobytes(), self._unit)
        if length == 1:
            deque(map(setitem, [words] * len(starts), starts, new), maxlen=0)
        else:
            for i, start in enumerate(starts):
                words[start : start + length] = new[i * length : (i + 1) * length]


def _spread(value: ndarray, shape: layout.Shape) -> ndarray | None:
    """Broadcast as in an assignment, which forgives leading axes of one element."""
    extra = max(0, value.ndim - len(shape))
    strides = layout.stretched(value.shape[extra:], value.strides[extra:], shape)
    if strides is None or any(extent != 1 for extent in value.shape[:extra]):
        return None
    return value._view(shape, strides)


def _names_fields(source: ndarray, key: Any) -> bool:
    names = key if isinstance(key, list) and key else [key]
    return bool(source.dtype.names) and all(isinstance(name, str) for name in names)


def _fields(source: ndarray, key: str | list[str]) -> ndarray:
    fields = source.dtype.fields or {}
    if isinstance(key, list):
        formats, offsets = zip(*(fields[name] for name in key), strict=True)
        spec = {"names": key, "formats": formats, "offsets": offsets, "itemsize": source.itemsize}
        return source.view(spec)
    if key not in fields:
        raise ValueError(f"no field of name {key}")
    field, offset = fields[key]
    strides = source.strides + layout.row_major(field.shape, field.base.itemsize)
    return source._view(source.shape + field.shape, strides, offset, field.base)


def _plain_view(source: ndarray, key: Any) -> ndarray | None:
    """For a key of slices and of indices in range, which leaves an axis: most keys are such."""
    key = key if type(key) is tuple else (key,)
    shape, strides, shift = [], [], 0
    for item, extent, stride in zip(key, source._shape, source.strides, strict=False):
        if type(item) is int and -extent <= item < extent:
            shift += item % extent * stride
        elif type(item) is slice and (chosen := range(extent)[item]):
            shift += chosen.start * stride
            shape.append(len(chosen))
            strides.append(chosen.step * stride)
        else:
            return None
    shape += source._shape[len(key) :]
    if not shape or len(key) > len(source._shape):
        return None
    return source._view(tuple(shape), (*strides, *source.strides[len(key) :]), shift)


def get(source: ndarray, key: Any) -> Any:
    if (view := _plain_view(source, key)) is not None:
        return view
    if _names_fields(source, key):
        return _fields(source, key)
    selection = _Selection(source, key)
    if selection.picks:
        made = selection.gather()
        return made if made.ndim else made[()]
    return selection.rest[()] if selection.is_element else selection.rest


def put(target: ndarray, key: Any, value: Any) -> None:
    if (view := _plain_view(target, key)) is not None:
        assign(view, value)
        return
    if _names_fields(target, key):
        assign(_fields(target, key), value)
        return
    selection = _Selection(target, key)
    value = np.asarray(value, target.dtype)
    if selection.is_element and value.ndim:
        raise ValueError("setting an array element with a sequence.")
    if not selection.picks:
        assign(selection.rest, value)
        return
    if _is_mask(key) and key.ndim == target.ndim and value.ndim == 1:
        [count] = selection.picked_shape()
        if value.size not in (1, count):
            raise ValueError(
                f"NumPy boolean array indexing assignment cannot assign {value.size} input "
                f"values to the {count} output values where the mask is true"
            )
    selection.scatter(value)


def assign(target: ndarray, value: Any) -> None:
    source = np.asarray(value, target.dtype)
    if _owner(source) is _owner(target):
        source = source.copy()
    spread = _spread(source, target.shape)
    if spread is None:
        raise ValueError(
            f"could not broadcast input array from shape {layout.compact(source.shape)} "
            f"into shape {layout.compact(target.shape)}"
        )
    memory.copy(target._place, spread._place, target.shape, target.itemsize)


def _owner(of: ndarray) -> object:
    return memoryview(of._data).obj


def may_share_memory(a: Any, b: Any) -> bool:
    """Whether the stretches from their first bytes to their last overlap."""
    a, b = np.asarray(a), np.asarray(b)
    if _owner(a) is not _owner(b) or not a.size or not b.size:
        return False
    (a_low, a_high), (b_low, b_high) = (
        layout.reach(one._offset, one.shape, one.strides, one.itemsize) for one in (a, b)
    )
    return a_low < b_high and b_low < a_high


def shares_memory(a: Any, b: Any) -> bool:
    if not may_share_memory(a, b):
        return False
    marks = bytearray(len(a._data))

    def marked(of: ndarray) -> Any:
        return np.ndarray((*of.shape, of.itemsize), "u1", marks, of._offset, (*of.strides, 1))

    marked(a)[...] = 1
    return 1 in marked(b).tobytes()
