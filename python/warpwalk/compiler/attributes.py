"""What a name or `x.name` means."""

from __future__ import annotations

import enum
from collections.abc import Iterable
from types import ModuleType
from typing import TYPE_CHECKING, NoReturn

from warpwalk.compiler import ir, library
from warpwalk.compiler.frame import Postponed
from warpwalk.compiler.memory import field_of, load
from warpwalk.compiler.objects import as_type, library_name, value_of
from warpwalk.compiler.subscripts import field_view
from warpwalk.compiler.values import (
    Array,
    Compound,
    Conflict,
    Scalar,
    Static,
    Value,
    constant,
    construct,
    kind_of,
)
from warpwalk.harness.imports import IMPORTS
from warpwalk.messages import Message, Refusal, msg
from warpwalk.numba import types
from warpwalk.numba.cuda import intrinsics
from warpwalk.numba.cuda.intrinsics import Intrinsic

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame
    from warpwalk.sources import Span


def suggestion(name: str, known: Iterable[str], otherwise: Message) -> Message:
    import difflib  # only a mistake pays for it

    spellings = {each.lower(): each for each in known if not each.startswith("_")}
    close = difflib.get_close_matches(name.lower(), spellings, 1, 0.75)
    return msg("numba-did-you-mean", name=spellings[close[0]]) if close else otherwise


def read_name(frame: Frame, name: str) -> Value:
    callee = frame.callee
    if name in frame.names:
        return _read_variable(frame, name)
    if name in callee.survey.locals or name in callee.captured:
        if frame.span.end < callee.source.line(callee.survey.first_assigned.get(name, 1)).begin:
            refuse_unassigned(frame, name, frame.span)  # even if a loop would come round to it
        frame.missed.setdefault(name, frame.span)
        raise Postponed
    if name not in callee.outside:
        if name in intrinsics.__all__:
            advice = msg("numba-did-you-mean", name=f"cuda.{name}")
        elif name in types.NAMED:
            advice = msg("numba-import-it", name=name)
        elif name in IMPORTS:
            advice = msg("script-slip-import", line=IMPORTS[name])
        else:
            advice = suggestion(name, [*frame.names, *callee.outside], msg("numba-define-it"))
        frame.refuse(msg("numba-undefined", name=name, advice=advice))
    value = _from_outside(frame, callee.outside[name], name)
    _show_constant(frame, name, value)
    return value


def _show_constant(frame: Frame, name: str, value: Value) -> None:
    """To the debugger, and to breakpoints' conditions."""
    shown = frame.routine.variables
    if (
        isinstance(value, Scalar)
        and isinstance(value.operand, ir.Bits)
        and all(each.name != name for each in shown)
    ):
        shown.append(ir.Variable(name, value.type, frame.span, value.operand))


def refuse_unassigned(frame: Frame, name: str, span: Span) -> NoReturn:
    if name in frame.callee.outside and not callable(frame.callee.outside[name]):
        frame.refuse(msg("numba-global-store", name=name), span)
    frame.refuse(msg("numba-unassigned", name=name), span)


def _read_variable(frame: Frame, name: str) -> Value:
    value = frame.names[name]
    if isinstance(value, Conflict):
        first, second = value.first.name, value.second.name
        frame.refuse(msg("numba-two-types", name=name, first=first, second=second))
    if name in frame.doubtful:
        frame.doubted.add(name)
    if isinstance(value, Compound):  # its parts' spans are where they were assigned
        value = value.rebuilt(leaf.at(None) for leaf in value.leaves())
    if name in frame.callee.survey.assigned_midway:
        return frame.detach(value.at(frame.span), [name])
    return value


def _from_outside(frame: Frame, thing: object, name: str) -> Value:
    if isinstance(thing, Intrinsic) and thing.__name__ in library.PROPERTIES:
        return library.PROPERTIES[thing.__name__](frame)
    return value_of(frame, thing, name)


def attribute(frame: Frame, owner: Value, name: str) -> Value:
    type = owner.type
    if isinstance(owner, Static):
        return _of_object(frame, owner, name)
    if isinstance(type, types.Record):
        return load(frame, field_of(frame, owner, name))
    if isinstance(owner, Compound) and isinstance(type, types.Tuple) and name in type.fields:
        return owner.items[type.fields.index(name)]
    if isinstance(owner, Array) and name in getattr(owner.type.dtype, "fields", ()):
        return field_view(frame, owner, name)
    kind = kind_of(owner)
    path = f"{kind}.{name}"
    if path in library.PROPERTIES:
        return library.PROPERTIES[path](frame, owner)
    if path in library.FUNCTIONS or path in library.REFUSED:
        return construct(path, owner)
    advice = suggestion(name, library.members(kind), msg("numba-see-reference"))
    return frame.refuse(msg("numba-no-attribute", owner=type.name, name=name, advice=advice))


def _of_object(frame: Frame, owner: Static, name: str) -> Value:
    thing = owner.object
    if isinstance(thing, Intrinsic):
        path = f"{thing.__name__}.{name}"
        if path in library.PROPERTIES:
            return library.PROPERTIES[path](frame)
        if path in library.FUNCTIONS:
            return Static(getattr(thing, name))
        if thing.__name__ in ("cuda.libdevice", "cuda.fp16"):
            frame.lack(msg("numba-lacks-function", name=path))
        known = library.members(thing.__name__)
    elif (named := as_type(owner)) and name in ("type", "itemsize"):
        return owner if name == "type" else constant(named.itemsize)
    elif isinstance(thing, ModuleType | enum.EnumMeta | library.Limits):
        try:
            return _from_outside(frame, getattr(thing, name), name)
        except AttributeError:
            known = dir(thing)
        except Refusal as refusal:
            refusal.span = refusal.span or frame.span
            raise
    elif isinstance(thing, str):
        return frame.refuse(msg("numba-formatted-text"))
    else:
        shown = library_name(thing) or owner.type.name
        return frame.refuse(msg("numba-python-object", owner=shown, name=name))
    advice = suggestion(name, known, msg("numba-see-reference"))
    shown = owner.type.name.removeprefix("warpwalk.")
    return frame.refuse(msg("numba-no-attribute", owner=shown, name=name, advice=advice))
