"""Everything that a host program must decide in order to launch one kernel."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import prod
from types import FunctionType
from typing import Literal

from warpwalk.harness.launch import guess_block, guess_grid
from warpwalk.harness.polynomial import Atom, Polynomial, covering, of
from warpwalk.harness.reach import plain
from warpwalk.harness.reader import read
from warpwalk.harness.shapes import Shapes
from warpwalk.harness.sizes import Sizes
from warpwalk.harness.usage import COUNT_NAME, Array, Usage

Contents = Literal[
    "digits", "fractions", "zeros", "large", "indices", "permutation", "offsets", "states"
]
# "whole" and "ragged" are for a kernel with no guard, whose sizes its blocks divide, or do not.
Fit = Literal["any", "whole", "ragged"]
WRITES = {"write", "add", "update", "least"}

# Ranges must not be empty, and steps of time must be short.
USUAL_FLOATS = {
    r".*min.*|lo|low.*|start|left|begin": 0.0,
    r".*max.*|hi|high|upper|stop|end|right": 10.0,
    r"eps.*|tol.*": 1e-5,
    r"d[txyz]|lr|h|.*rate": 0.1,
    r"thresh.*": 5.0,
}


@dataclass(frozen=True)
class Declared:
    """A parameter's type in the kernel's signature."""

    dtype: str
    rank: int
    layout: str = "C"


@dataclass(frozen=True)
class ArrayPlan:
    dtype: str
    shape: tuple[Polynomial, ...]
    contents: Contents
    limit: Polynomial | None  # of the indices that it holds
    written: bool
    layout: str


@dataclass(frozen=True)
class ScalarPlan:
    dtype: str
    value: float


@dataclass(frozen=True)
class Plan:
    kernel: str
    arguments: dict[str, ArrayPlan | ScalarPlan | Polynomial]
    sizes: dict[Atom, int]
    block: tuple[int, ...]
    grid: tuple[Polynomial, ...]
    shared_bytes: Polynomial | None
    fit: Fit


def make_plan(
    name: str,
    function: FunctionType,
    signature: Sequence[Declared],
    most_threads: int,
    block: tuple[int, ...] | None,
) -> Plan:
    usage = read(function, [each.rank for each in signature] or [0] * function.__code__.co_argcount)
    declared = dict(zip(usage.parameters, signature, strict=False))
    guessed = guess_block(usage, function.__globals__, most_threads)
    block = (*block, 1, 1)[: max(len(block), len(guessed))] if block else guessed
    launch = {Atom("blockDim", number=axis): of(side) for axis, side in enumerate(block)}
    blocks = [guess_grid(usage, axis, launch) for axis in range(len(block))]
    launch |= {Atom("gridDim", number=axis): count for axis, count in enumerate(blocks)}
    shapes = Shapes(usage, launch)
    grid = tuple(map(shapes.resolve, blocks))
    shared_bytes = _shared_bytes(usage, shapes, prod(block))

    arrays = {
        array.name: _array(array, shapes, declared.get(array.name))
        for array in usage.parameters.values()
        if array.rank
    }
    formulas = [*grid, *filter(None, [shared_bytes])]
    for array in arrays.values():
        formulas += [*array.shape, *filter(None, [array.limit])]
    sizing = {atom for formula in formulas for atom in formula.atoms}

    arguments: dict[str, ArrayPlan | ScalarPlan | Polynomial] = {}
    for key, parameter in usage.parameters.items():
        atom = Atom("scalar", key)
        dtype = declared[key].dtype if declared else _annotated(function.__annotations__, key)
        counts = parameter.uses & {"integer", "counted"} or COUNT_NAME.fullmatch(key)
        value = shapes.resolve(atom)
        if key in arrays:
            arguments[key] = arrays[key]
        elif atom in sizing or value.atom != atom or ("int" in dtype if dtype else counts):
            arguments[key] = value
            formulas.append(value)
        else:
            usual = "complex64" if "complex" in parameter.uses else "float32"
            arguments[key] = ScalarPlan(dtype or usual, _usual_float(key, len(arguments)))

    sizes = Sizes(usage, shapes, block, grid)
    values = sizes.choose(dict.fromkeys(atom for formula in formulas for atom in formula.atoms))
    fit: Fit = "whole" if sizes.whole_tiles else "ragged"
    if sizes.guarded or all(count.atom or not count.atoms for count in grid):
        fit = "any"
    return Plan(name, arguments, values, block, grid, shared_bytes, fit)


def _annotated(annotations: Mapping[str, object], name: str) -> str:
    annotation = annotations.get(name)
    kind = getattr(annotation, "__name__", annotation)
    return {"int": "int64", "float": "float32", "bool": "bool"}.get(str(kind), "")


def _usual_float(name: str, position: int) -> float:
    named = (value for form, value in USUAL_FLOATS.items() if re.fullmatch(form, name.lower()))
    return next(named, 2.0 + position / 2)


def _array(array: Array, shapes: Shapes, declared: Declared | None) -> ArrayPlan:
    uses = array.uses
    contents: Contents = "fractions" if "scaled" in uses else "digits"
    if "states" in uses:
        contents = "states"
    elif "least" in uses:
        contents = "large"
    elif uses & WRITES and not uses & {"read", "update"}:
        contents = "zeros"
    elif "range" in uses:
        contents = "offsets"
    elif "index" in uses:
        contents = "permutation" if array.name in shapes.scattering else "indices"
    indexes = contents in ("offsets", "indices", "permutation")
    dtype = "complex64" if "complex" in uses else "int32" if "integer" in uses else "float32"
    return ArrayPlan(
        declared.dtype if declared else dtype,
        shapes.shape(array),
        contents,
        shapes.resolve(array.limit) if indexes else None,
        bool(uses & WRITES),
        declared.layout if declared else "C",
    )


def _shared_bytes(usage: Usage, shapes: Shapes, threads: int) -> Polynomial | None:
    needs = [
        plain(shapes.need(access) or of(threads)) * access.array.item_size
        for access in usage.accesses
        if access.array.space == "dynamic"
    ]
    return covering(needs) if needs else None
