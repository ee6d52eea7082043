"""Numbers a kernel and all that it reaches, in the form that `driver.define` takes."""

from __future__ import annotations

from typing import TypeVar

from warpwalk import sources
from warpwalk.compiler import ir
from warpwalk.compiler.optimise import optimise
from warpwalk.compiler.registers import allocate
from warpwalk.numba import types

Fields = dict[str, object]
_T = TypeVar("_T")


def _number(numbered: dict[_T, int], thing: _T) -> int:
    return numbered.setdefault(thing, len(numbered))


class Module:
    def __init__(self, kernel: ir.Routine) -> None:
        self.cooperative = False
        self.local_bytes = 0
        self.globals: dict[ir.Storage, int] = {}
        self.routines = {kernel: 0}
        self._types: dict[types.Sized, int] = {}
        self._described_types: list[Fields] = []
        self._notes: dict[tuple[str, sources.Span], ir.Note] = {}

        functions: list[Fields] = []
        while len(functions) < len(self.routines):
            functions.append(_FunctionEncoder(self, list(self.routines)[len(functions)]).encode())
        functions[0]["cooperative"] = self.cooperative
        expressions = {
            span: facts for each in self.routines for span, facts in each.expressions.items()
        }
        self.encoded: Fields = {
            "globals": [self._global(storage) for storage in self.globals],
            "types": self._described_types,
            "expressions": [
                _present({"span": span, **facts}) for span, facts in expressions.items()
            ],
            "functions": functions,
        }

    @property
    def notes(self) -> list[ir.Note]:
        return list(self._notes.values())

    def add_note(self, note: ir.Note, statement: sources.Span) -> None:
        """One of a kind is enough for a statement."""
        self._notes.setdefault((note.kind, statement), note)

    def bytes_in(self, space: str) -> int:
        return sum(each.type.itemsize for each in self.globals if each.space == space)

    def type(self, type: types.Sized) -> int:
        if type not in self._types:
            described = {"name": type.name, "size": type.itemsize, **self._structure(type)}
            self._types[type] = len(self._described_types)
            self._described_types.append(described)
        return self._types[type]

    def _structure(self, type: types.Sized) -> Fields:
        if isinstance(type, types.CPointer):
            pointer = {"kind": "Pointer", "scalar": "U64", "element": self.type(type.dtype)}
            return _present({**pointer, "layout": getattr(type, "layout", "") or None})
        if isinstance(type, types.NestedArray):
            count, *rest = type.shape
            row = types.NestedArray(type.dtype, tuple(rest)) if rest else type.dtype
            return {"kind": "Array", "element": self.type(row), "count": count}
        if isinstance(type, types.Complex):
            part = type.underlying_float
            fields = {"real": types.Field(part, 0), "imag": types.Field(part, part.itemsize)}
        elif isinstance(type, types.Record):
            fields = type.fields
        else:
            return {"kind": "Scalar", "scalar": ir.machine_type(type)}
        listed = [
            {"name": n, "type": self.type(f.type), "offset": f.offset} for n, f in fields.items()
        ]
        return {"kind": "Record", "fields": listed}

    def place(self, storage: ir.Storage) -> Fields:
        type = storage.type
        return {
            "name": storage.name,
            "type": self.type(type),
            "span": storage.span,
            "size": type.itemsize,
        }

    def _global(self, storage: ir.Storage) -> Fields:
        own = {
            "storage": storage.space,
            "alignment": storage.alignment,
            "bytes": storage.data.hex(),
        }
        return self.place(storage) | own


def _present(fields: Fields) -> Fields:
    return {name: value for name, value in fields.items() if value is not None}


class _FunctionEncoder:
    def __init__(self, module: Module, routine: ir.Routine) -> None:
        self._module = module
        self._routine = routine
        self._code = optimise(routine)
        self._registers = allocate([*routine.parameters, *routine.imports.values()], self._code)
        self._labels: dict[ir.Label, int] = {}
        self._slots: dict[ir.Storage, int] = {}

    def encode(self) -> Fields:
        routine, module = self._routine, self._module
        code: list[Fields] = []
        statement = routine.heading
        for item in self._code:
            if isinstance(item, ir.Instruction):
                code.append(self._instruction(item))
            elif isinstance(item, ir.Label):
                code.append({"label": _number(self._labels, item)})
            elif isinstance(item, ir.Note):
                module.add_note(item, statement)
            else:
                statement = item.span
                code.append({"statement": statement})
        module.local_bytes += sum(slot.type.itemsize for slot in self._slots if slot.name)
        return {
            "name": routine.name,
            "span": routine.span,
            "registers": max(self._registers.values(), default=-1) + 1,
            "parameters": routine.declared,
            "max_threads": routine.max_threads,
            "slots": [module.place(slot) for slot in self._slots],
            "variables": [found for each in routine.variables if (found := self._variable(each))],
            "code": [*code, {"end": routine.heading}],
        }

    def _variable(self, variable: ir.Variable) -> Fields | None:
        """None for one that only a discarded pass made."""
        name, type, span, home = variable
        if isinstance(home, ir.Register):
            kind, index = "Register", self._registers.get(home)
        elif isinstance(home, ir.Bits):
            kind, index = "Constant", home.bits
        elif home.space == "Local":
            kind, index = "Slot", self._slots.get(home)
        else:
            kind, index = "Global", self._module.globals.get(home)
        if index is None:
            return None
        return {
            "name": name,
            "type": self._module.type(type),
            "span": span,
            "home": kind,
            "index": index,
        }

    def _operand(self, operand: ir.Operand | None) -> object:
        if isinstance(operand, ir.Register):
            return self._registers[operand]
        if isinstance(operand, ir.Address):
            return {
                "global": _number(self._module.globals, operand.storage),
                "offset": operand.offset,
            }
        if isinstance(operand, ir.Text):
            return {"string": operand.text}
        return None if operand is None else {"bits": operand.bits}

    def _instruction(self, instruction: ir.Instruction) -> Fields:
        module, target = self._module, instruction.target
        fields: Fields = {
            "op": instruction.op,
            "type": instruction.type,
            "dst": self._operand(instruction.dst),
            "a": self._operand(instruction.a),
            "b": self._operand(instruction.b),
            "result": instruction.result and module.type(instruction.result),
            **instruction.details,
        }
        if isinstance(target, ir.Label):
            fields["to"] = _number(self._labels, target)
        elif isinstance(target, ir.Storage):
            fields["imm"] = _number(self._slots, target)
        elif target is not None:
            module.cooperative |= target == "__sync_grid"
            fields["callee"] = (
                target if isinstance(target, str) else _number(module.routines, target)
            )
            fields["arguments"] = [self._argument(each) for each in instruction.arguments]
        return _present(fields)

    def _argument(self, argument: ir.Argument) -> Fields:
        operand, type, span = argument
        described = {"scalar": ir.machine_type(type), "type": self._module.type(type), "span": span}
        return _present({"operand": self._operand(operand), **described})
