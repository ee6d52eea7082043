"""How values enter and leave a routine.

A result of one word is returned. A longer one is stored through a pointer, which follows the
arguments' words. Last come the pointers to the device arrays that it finds in global variables.
The result of one that may raise an exception begins with a word that says whether it has.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from warpwalk.compiler import ir
from warpwalk.compiler.casts import cast
from warpwalk.compiler.kernel import in_passing_order
from warpwalk.compiler.memory import Place, load, store
from warpwalk.compiler.values import HIDDEN, NONE, Scalar, Value, blank, constant, payload
from warpwalk.numba import types

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame
    from warpwalk.sources import Span

_WORD = 8

# A type, and for each word of the value what the routine may take it to be, if anything.
Parameter = tuple[types.Type, tuple[int | None, ...]]


def parameter_for(value: Value, with_literals: bool) -> Parameter:
    """An array of fixed shape keeps it, so that it is addressed as cheaply as in its caller."""
    fixed = isinstance(value.type, types.Array) and all(w.is_constant for w in value.leaves()[1:])
    return value.type, tuple(
        int(leaf.known)
        if leaf.known is not None and (fixed or (with_literals and leaf.literal))
        else None
        for leaf in value.leaves()
    )


def receive(frame: Frame, names: Sequence[tuple[str, Span]], given: Sequence[Parameter]) -> None:
    registers: list[list[ir.Register]] = []
    for (name, span), (type, knowns) in zip(names, given, strict=True):
        value = blank(type)
        registers.append([])
        leaves = []
        for at, (part, leaf) in enumerate(value.parts(name)):
            home = (
                ir.Register(lasting=True) if HIDDEN in part else frame.home(name, part, leaf, span)
            )
            registers[-1].append(home)
            leaf = leaf.held_in(home, span)
            if knowns and (known := knowns[at]) is not None:
                leaf = constant(known) if HIDDEN in part else leaf
                leaf.known, leaf.literal = known, HIDDEN not in part
            leaves.append(leaf)
        frame.names[name] = value.rebuilt(iter(leaves))
    routine = frame.routine
    routine.parameters = in_passing_order(registers)
    firsts = {words[0] for words in registers if words}
    routine.variables.sort(key=lambda variable: variable.home not in firsts)
    routine.declared = sum(variable.home in firsts for variable in routine.variables)


def _result_words(routine: ir.Routine) -> list[types.Sized]:
    leaves = blank(routine.result or types.none).leaves()
    return [types.boolean] * routine.raises + [leaf.type for leaf in leaves]


def write_returns(frame: Frame) -> None:
    """Fills in each `return`, now that their common type is known."""
    routine = frame.routine
    result = routine.result or types.none
    count = len(_result_words(routine))
    out = Scalar(types.uint64, register := ir.Register(lasting=True))
    if count > 1:
        routine.parameters.append(register)
    for value, room, span, flags, raises in frame.returns:
        with frame.writing(room, span):
            words = [constant(raises, types.boolean)] * routine.raises
            if not raises and (value.type != types.none or payload(result) != result):
                words += cast(frame, value, result).leaves()
            if count == len(words) == 1:
                made = frame.emit("Return", ir.machine_type(words[0].type), words[0], flags=flags)
                made.result = words[0].type
                continue
            for at, word in enumerate(words):
                store(frame, Place(word.type, out, None, at * _WORD), word)
            frame.emit("Return", "I32", flags=flags | (ir.FELL_OFF if count == 1 else 0))


def call(frame: Frame, routine: ir.Routine, values: Sequence[Value]) -> Value:
    wanted = _result_words(routine)
    words = in_passing_order([value.leaves() for value in values])
    if len(wanted) > 1:
        held = types.NestedArray(types.uint64, (len(wanted),))
        out = frame.slot_address(ir.Storage("Local", "", held, frame.span))
        words.append(out)
    words += [frame.imported(array) for array in list(routine.imports)]
    made = frame.emit("Call", ir.machine_type(wanted[0]) if len(wanted) == 1 else "I32")
    made.target = routine
    made.arguments = [ir.Argument(word.operand, word.type, word.span) for word in words]

    def take(at: int) -> Scalar:
        if len(wanted) == 1:
            return frame.result_of(made, wanted[at])
        return load(frame, Place(wanted[at], out, None, at * _WORD)).leaves()[0]

    results = map(take, range(len(wanted)))
    if routine.raises:
        carry_on = ir.Label()
        frame.branch(carry_on, "Eq", next(results), constant(False, types.boolean), when=True)
        frame.leave(NONE, ir.EARLY, raises=True)
        frame.code.append(carry_on)
    return blank(routine.result or types.none).rebuilt(results)
