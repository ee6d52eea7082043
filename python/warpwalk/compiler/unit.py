"""Compiles a kernel, and each function that it calls once for each set of argument types."""

from __future__ import annotations

import ast
import itertools
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from warpwalk.compiler import convention, flow, ir, statements
from warpwalk.compiler.attributes import refuse_unassigned
from warpwalk.compiler.budget import Budget, room_to_recurse
from warpwalk.compiler.callee import Callee
from warpwalk.compiler.casts import cast
from warpwalk.compiler.convention import Parameter
from warpwalk.compiler.frame import Frame, Postponed
from warpwalk.compiler.function import Function
from warpwalk.compiler.memory import alignment_of
from warpwalk.compiler.promotion import closest
from warpwalk.compiler.survey import parameter_names
from warpwalk.compiler.values import Conflict, Value
from warpwalk.messages import msg
from warpwalk.numba import types
from warpwalk.numba.errors import RequireLiteralValue, TypingError

if TYPE_CHECKING:
    from warpwalk.sources import Span


class Unit:
    def __init__(self, kernel: Function) -> None:
        self.debug = kernel.debug
        self.budget = Budget()
        self.fresh_number = itertools.count().__next__
        self._kernel = kernel
        self._callees: dict[object, Callee] = {}
        self._routines: dict[object, ir.Routine] = {}
        self._unfinished: dict[ir.Routine, bool] = {}  # and whether it has called itself
        self._storage: dict[object, ir.Storage] = {}

    def storage(
        self, key: object, space: str, name: str, type: types.Sized, span: Span
    ) -> ir.Storage:
        """The same for the same key, however often the code that asks for it is compiled."""
        if key not in self._storage:
            self._storage[key] = ir.Storage(space, name, type, span, alignment_of(type))
        return self._storage[key]

    def callee_of(self, function: Function | Callable[..., Any]) -> Callee:
        if id(function) not in self._callees:
            callee = Callee.of(function.py_func if isinstance(function, Function) else function)
            if isinstance(function, Function):
                callee.signatures, callee.fastmath = function.declared, function.fastmath
            self._callees[id(function)] = callee
        return self._callees[id(function)]

    def compile_kernel(self, argument_types: Sequence[types.Type]) -> ir.Routine:
        callee = self.callee_of(self._kernel)
        given = list(argument_types)
        wanted = len(parameter_names(callee.node))
        if callee.node.args.vararg:
            given[wanted - 1 :] = [types.Tuple(given[wanted - 1 :])]
        if len(given) != wanted:
            name = callee.__name__
            raise TypingError(
                msg("numba-launch-arguments", name=name, wanted=wanted, given=len(given))
            )
        with room_to_recurse(), _blaming(None, callee):
            kernel = self._build(callee, [(type, ()) for type in given], (), types.none, None)
        kernel.max_threads = self._kernel.max_threads
        return kernel

    def call(
        self,
        frame: Frame,
        callee: Callee,
        arguments: list[Value],
        captured: dict[str, Value] | None = None,
    ) -> Value:
        result = None
        if callee.signatures:
            result, wanted = _declared(frame, callee, arguments)
            arguments = [cast(frame, *pair) for pair in zip(arguments, wanted, strict=True)]
        captured = captured or {}
        values = [*arguments, *captured.values()]

        def specialise(with_literals: bool) -> ir.Routine:
            given = [convention.parameter_for(value, with_literals) for value in values]
            key = callee, *given
            return self._routines.get(key) or self._build(callee, given, [*captured], result, key)

        with _blaming(frame.span, callee):
            try:
                routine = specialise(with_literals=False)
            except RequireLiteralValue:
                routine = specialise(with_literals=True)
        if routine in self._unfinished:
            self._unfinished[routine] = True
        if routine.result is None:
            raise Postponed
        return convention.call(frame, routine, values)

    def _build(
        self,
        callee: Callee,
        given: Sequence[Parameter],
        captured: Sequence[str],
        declared: types.Type | None,
        key: object,
    ) -> ir.Routine:
        """One that calls itself is compiled again, until its result is what that call assumed."""
        routine = ir.Routine(callee.__name__, callee.source.span(callee.node), callee.heading)
        routine.result = declared
        self._routines[key] = routine
        known = len(self._routines)
        try:
            while True:
                self._unfinished[routine] = False
                assumed = routine.interface
                frame = self._translate(callee, routine, given, captured)
                routine.result = declared or _result_of(frame)
                routine.raises = key is not None and any(each.raises for each in frame.returns)
                if assumed == routine.interface or not self._unfinished[routine]:
                    break
                self._forget_since(known)
            _finish(frame, is_kernel=key is None)
        except (TypingError, Postponed):
            self._forget_since(known - 1)
            raise
        finally:
            del self._unfinished[routine]
        return routine

    def _forget_since(self, count: int) -> None:
        while len(self._routines) > count:
            self._routines.popitem()

    def _translate(
        self,
        callee: Callee,
        routine: ir.Routine,
        given: Sequence[Parameter],
        captured: Sequence[str],
    ) -> Frame:
        frame = Frame(self, callee, routine, (callee, *(type for type, _ in given)))
        routine.variables = []
        names = [(each.arg, frame.span_of(each)) for each in parameter_names(callee.node)]
        convention.receive(frame, names + [(name, routine.heading) for name in captured], given)
        if isinstance(callee.node, ast.Lambda):
            frame.begin_statement(frame.span_of(callee.node.body))
            with flow.path(frame):
                statements.leave(frame, callee.node.body, 0)
        else:
            statements.block(frame, callee.node.body)
        tells_caller = any(each.raises or each.value.type != types.none for each in frame.returns)
        if frame.reachable and tells_caller:
            frame.begin_statement(routine.heading)
            statements.leave(frame, None, 0)
        awaited = {each for each, called in self._unfinished.items() if called and not each.result}
        if not frame.returns and awaited - {routine}:
            raise Postponed  # all of its paths wait for the type of a function further out
        return frame


@contextmanager
def _blaming(site: Span | None, callee: Callee) -> Iterator[None]:
    """What the library's own code cannot take is a mistake of whoever called it."""
    try:
        yield
    except TypingError as error:
        if callee.source.library and error.span and error.span.file == callee.source.number:
            error.span = site
        raise


def _declared(frame: Frame, callee: Callee, arguments: list[Value]) -> types.Signature:
    given = [argument.type for argument in arguments]
    index = closest(given, (signature.args for signature in callee.signatures))
    if index is None:
        wanted = " | ".join(str(list(signature.args))[1:-1] for signature in callee.signatures)
        name = callee.__name__
        frame.refuse(msg("numba-no-signature", name=name, given=str(given)[1:-1], wanted=wanted))
    return callee.signatures[index]


def _result_of(frame: Frame) -> types.Type:
    returns = [each for each in frame.returns if not each.raises]
    common = flow.common_type([each.value for each in returns]) if returns else types.none
    if isinstance(common, Conflict):
        message = msg("numba-two-results", first=common.first.name, second=common.second.name)
        frame.refuse(message, returns[-1].span)
    return common


def _finish(frame: Frame, is_kernel: bool) -> None:
    for name, span in frame.missed.items():
        refuse_unassigned(frame, name, span)
    for each in frame.returns:
        if is_kernel and each.value.type != types.none:
            frame.refuse(msg("numba-kernel-returns", name=frame.callee.__name__), each.span)
    convention.write_returns(frame)
    routine = frame.routine
    unset: ir.Code = []
    for (_, type, _), home in frame.homes.items():
        if home.owner in frame.doubted and home not in routine.parameters:
            with frame.writing(unset, routine.heading):
                frame.result_of(frame.emit("Unset", ir.machine_type(type)), type, home)
    # They go in the first statement, so as not to be a step of their own.
    routine.code = list(ir.flatten([frame.code[0], unset, frame.code[1:]]))
