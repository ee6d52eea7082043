"""The built-ins by name, such as "math.sqrt". Methods go by their receiver's kind: "array.sum".

Each is a function of the frame and the values of its arguments, whose other parameters are
those that the learner passes.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import TypeVar

from warpwalk.compiler.values import Value

Build = Callable[..., Value]
_B = TypeVar("_B", bound=Build)

FUNCTIONS: dict[str, Build] = {}
PROPERTIES: dict[str, Build] = {}


def _adder(table: dict[str, Build], names: tuple[str, ...]) -> Callable[[_B], _B]:
    def add(build: _B) -> _B:
        table.update(dict.fromkeys(names, build))
        return build

    return add


def function(*names: str) -> Callable[[_B], _B]:
    return _adder(FUNCTIONS, names)


def attribute(*names: str) -> Callable[[_B], _B]:
    return _adder(PROPERTIES, names)


def members(owner: str) -> list[str]:
    paths = (path.rpartition(".") for path in (*FUNCTIONS, *PROPERTIES))
    return [name for path, _, name in paths if path == owner]


def usage(name: str, called: str) -> str:
    """Such as `cuda.shared.array(shape, dtype, [alignment])`."""
    hidden = 2 if name == "cast" or name.startswith(("array.", "number.", "grid_group.")) else 1
    parameters = [*inspect.signature(FUNCTIONS[name]).parameters.values()][hidden:]
    written = [_written(each) for each in parameters if each.kind != each.VAR_KEYWORD]
    return f"{called}({', '.join(written)})"


def _written(parameter: inspect.Parameter) -> str:
    if parameter.kind == parameter.VAR_POSITIONAL:
        return "..."
    return parameter.name if parameter.default is parameter.empty else f"[{parameter.name}]"
