"""`@jitclass`: on the host, a class whose methods are `@jit` functions."""

from __future__ import annotations

import functools
import inspect
from typing import Any

from warpwalk.numba import types
from warpwalk.numba.cpu import CPUDispatcher, boxed, cast

ANNOTATED = {int: types.int64, float: types.float64, bool: types.boolean}


def jitclass(cls_or_spec: Any = None, spec: Any = ()) -> Any:
    if not isinstance(cls_or_spec, type):
        return functools.partial(jitclass, spec=cls_or_spec or spec)
    cls: Any = cls_or_spec
    annotations = inspect.get_annotations(cls, eval_str=True)
    fields = {name: ANNOTATED.get(kind) for name, kind in annotations.items()} | dict(spec)
    for name, member in list(vars(cls).items()):
        if inspect.isfunction(member):
            setattr(cls, name, CPUDispatcher(member))
    for name, kind in fields.items():
        setattr(cls, name, _field(name, kind))
    return cls


def _field(name: str, kind: types.Type | None) -> property:
    def read(instance: object) -> Any:
        return boxed(vars(instance)[name])

    def write(instance: object, value: Any) -> None:
        vars(instance)[name] = cast(value, kind)

    return property(read, write)
