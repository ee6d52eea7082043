"""A compiled kernel, and how its arguments are passed."""

from __future__ import annotations

import enum
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from warpwalk import driver
from warpwalk.compiler.function import Function
from warpwalk.compiler.numbers import bits_of, coerce
from warpwalk.numba import types

_T = TypeVar("_T")


class ArrayArgument(NamedTuple):
    """An array in the device's memory. A lone record is passed as one with no axes."""

    pointer: driver.Pointer
    shape: Sequence[int]
    strides: Sequence[int]  # in bytes


@dataclass(frozen=True)
class Kernel:
    number: int  # for `driver.launch`
    argument_types: tuple[types.Type, ...]
    cooperative: bool  # it synchronises its grid
    shared_bytes: int  # of static shared memory, for each block
    local_bytes: int  # of local arrays, for each thread
    constant_bytes: int
    imports: tuple[driver.Pointer, ...]  # to the device arrays that it finds in global variables

    def pack(self, values: Sequence[object]) -> list[driver.Argument]:
        """Numbers are cast to the types that the kernel was compiled for."""
        words = [list(_words(*pair)) for pair in zip(self.argument_types, values, strict=True)]
        return [*in_passing_order(words), *self.imports]


def in_passing_order(arguments: Sequence[Sequence[_T]]) -> list[_T]:
    """The first word of each argument, so that the simulator can name it, and then the others."""
    firsts = [words[0] for words in arguments if words]
    return firsts + [word for words in arguments for word in words[1:]]


def _words(type: types.Type, value: Any) -> Iterator[driver.Argument]:
    """In the order of `Value.leaves`."""
    if isinstance(type, types.Array):
        yield value.pointer
        for number in (*value.shape, *(value.strides if type.layout == "A" else ())):
            yield bits_of(int(number), types.int64)
    elif isinstance(type, types.Record):
        yield value.pointer
    elif isinstance(type, types.CPointer):
        yield value
    elif isinstance(type, types.Tuple):
        for item_type, item in zip(type.types, value, strict=True):
            yield from _words(item_type, item)
    elif isinstance(type, types.Complex):
        yield from _words(type.underlying_float, complex(value).real)
        yield from _words(type.underlying_float, complex(value).imag)
    elif isinstance(type, types.Sized):
        yield bits_of(coerce(value.value if isinstance(value, enum.Enum) else value, type), type)


def compile_kernel(function: Function, argument_types: tuple[types.Type, ...]) -> Kernel:
    """Adds a kernel to the program and reports its notes, or raises TypingError."""
    # Only a script that launches something pays for importing the rest.
    from warpwalk.compiler.module import Module
    from warpwalk.compiler.unit import Unit

    routine = Unit(function).compile_kernel(argument_types)
    module = Module(routine)
    number = driver.define(module.encoded)
    for note in module.notes:
        driver.report(*note)
    return Kernel(
        number,
        argument_types,
        module.cooperative,
        module.bytes_in("Shared"),
        module.local_bytes,
        module.bytes_in("Constant"),
        tuple(array.pointer for array in routine.imports),
    )
