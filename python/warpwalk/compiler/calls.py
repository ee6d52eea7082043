"""Finds what a call calls, and matches its arguments to the parameters."""

from __future__ import annotations

import inspect
from functools import cache
from typing import TYPE_CHECKING

from warpwalk import sources
from warpwalk.compiler import library
from warpwalk.compiler.attributes import read_name
from warpwalk.compiler.callee import Callee
from warpwalk.compiler.function import Function
from warpwalk.compiler.objects import as_type, library_name, value_of
from warpwalk.compiler.survey import parameter_names
from warpwalk.compiler.values import Compound, Static, Value, kind_of, tuple_of
from warpwalk.messages import msg

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame

_signature_of = cache(inspect.signature)


def builtin_name(function: Value) -> str | None:
    if not isinstance(function, Static):
        return kind_of(function) if "." in kind_of(function) else None
    return None if isinstance(function.object, Function | Callee) else library_name(function.object)


def check_callable(frame: Frame, function: Value) -> None:
    """Before the arguments are compiled, since a list among those is then the lesser mistake."""
    name = builtin_name(function)
    if name is not None and name not in library.FUNCTIONS and as_type(function) is None:
        library.refuse(frame, name)


def call(frame: Frame, function: Value, given: list[Value], named: dict[str, Value]) -> Value:
    thing = function.object if isinstance(function, Static) else None
    if (wanted := as_type(function)) is not None:
        frame.describe(frame.span, form="Cast", operand=given[0].span if given else None)
        return _call_builtin(frame, "cast", wanted.name, [Static(wanted), *given], named)
    if (name := builtin_name(function)) is not None:
        receiver = function.items if isinstance(function, Compound) else ()
        return _call_builtin(frame, name, name, [*receiver, *given], named)
    if isinstance(thing, type) and issubclass(thing, tuple) and hasattr(thing, "_fields"):
        fields, defaults = thing._fields, getattr(thing, "_field_defaults", {})
        return tuple_of(_match(frame, thing.__name__, fields, defaults, given, named), fields)
    if inspect.isfunction(thing) and not sources.is_library(thing.__code__.co_filename):
        frame.refuse(msg("numba-plain-function", name=thing.__name__))
    if isinstance(thing, Function) or (inspect.isfunction(thing) and _is_routine(thing.__module__)):
        thing = frame.unit.callee_of(thing)
    if not isinstance(thing, Callee):
        if function.type.name == "synchronize":
            frame.refuse(msg("numba-host-synchronize"))
        if callable(thing):
            frame.refuse(msg("numba-host-function", name=function.type.name))
        frame.refuse(msg("numba-not-callable", type=function.type.name))
    arguments = match_arguments(frame, thing, given, named)
    return frame.unit.call(frame, thing, arguments, _captured(frame, thing))


def _is_routine(module: str) -> bool:
    return module.startswith("warpwalk.compiler.routines")


def _call_builtin(
    frame: Frame, name: str, called: str, given: list[Value], named: dict[str, Value]
) -> Value:
    build = library.FUNCTIONS[name]
    try:
        _signature_of(build).bind(frame, *given, **named)
    except TypeError:
        frame.refuse(msg("numba-wrong-arguments", name=called, usage=library.usage(name, called)))
    outer, frame.called = frame.called, called
    try:
        return build(frame, *given, **named)
    finally:
        frame.called = outer


def match_arguments(
    frame: Frame, callee: Callee, given: list[Value], named: dict[str, Value]
) -> list[Value]:
    listed = callee.node.args
    names = [each.arg for each in parameter_names(callee.node)]
    if listed.vararg:
        positional = len(listed.posonlyargs) + len(listed.args)
        given, named = given[:positional], {**named, names[-1]: tuple_of(given[positional:])}
    return _match(frame, callee.__name__, tuple(names), callee.defaults, given, named)


def _match(
    frame: Frame,
    function: str,
    names: tuple[str, ...],
    defaults: dict[str, object],
    given: list[Value],
    named: dict[str, Value],
) -> list[Value]:
    bound = dict(zip(names, given, strict=False)) | named
    complete = bound.keys() <= set(names) <= bound.keys() | defaults.keys()
    if len(bound) < len(given) + len(named) or not complete:
        usage = f"{function}({', '.join(names)})"
        frame.refuse(msg("numba-wrong-arguments", name=function, usage=usage))
    return [bound.get(name) or value_of(frame, defaults[name], name) for name in names]


def _captured(frame: Frame, callee: Callee) -> dict[str, Value]:
    """The variables that an inner function reads, and that those which it calls do."""
    found: dict[str, Value] = {}
    pending = list(callee.captured)
    while pending:
        name = pending.pop()
        if name in found:
            continue
        is_passed_on = name in frame.names and name not in frame.callee.survey.locals
        if frame.callee is not callee.enclosing and not is_passed_on:
            frame.refuse(msg("numba-escaped-closure", function=callee.__name__, name=name))
        found[name] = value = read_name(frame, name).at(None)
        if isinstance(value, Static) and isinstance(value.object, Callee):
            pending += value.object.captured
    return found
