"""Joins a script to the host code for its kernels, and runs or prints the whole."""

from __future__ import annotations

import ast
import re
import sys
from collections.abc import Iterable, Iterator
from types import FunctionType
from typing import Any

from warpwalk import driver, sources
from warpwalk.compiler import Function
from warpwalk.harness.imports import missing_imports
from warpwalk.harness.plan import Declared, Plan, make_plan
from warpwalk.harness.reader import definition
from warpwalk.harness.script import added_constants, as_run, with_preamble
from warpwalk.harness.writer import Writer
from warpwalk.messages import Refusal, msg
from warpwalk.numba import types

FILE = "harness.py"  # The playground knows it by this name.


def host_kernels(invocation: driver.Invocation, namespace: dict[str, Any]) -> None:
    kernels = _chosen(dict(_kernels(namespace)), invocation.function)
    if not kernels:
        if invocation.mode == "harness":
            driver.print("out", invocation.text.encode())
        return
    given = _settings(invocation.arguments)
    block = _block(given.pop("block")) if "block" in given else None
    numbers = {name: _number(name, text) for name, text in given.items()}
    plans = [_plan(name, kernel, block) for name, kernel in kernels.items()]
    writers = [Writer(plan, namespace) for plan in plans]
    _check_settings(numbers, writers)

    calls = "".join(f"{writer.function}()\n" for writer in writers)
    functions = "\n\n".join(writer.write(numbers) for writer in writers)
    host = f"# {msg('bare-heading')}\n{functions}\n\nnp.random.seed(0)\n{calls}"
    script = as_run(sources.named(invocation.script))
    text = f"{script.rstrip()}\n\n\n{host}"
    imports = missing_imports(ast.parse(text))
    whole = with_preamble(text, imports + added_constants(script, invocation.defines, namespace))
    if invocation.mode == "harness":
        driver.print("out", whole.encode())
        return
    if sys.platform == "emscripten":
        driver.write_file(FILE, whole.encode())
    for plan, writer in zip(plans, writers, strict=True):
        _say_what_is_assumed(kernels[plan.kernel], plan, writer, numbers)
    # The host's lines keep the numbers that they have in the whole.
    blank = "\n" * (whole.count("\n") - host.count("\n"))
    sources.add(FILE, whole)
    exec("\n".join(imports), namespace)
    exec(compile(blank + host, FILE, "exec"), namespace)


def _kernels(namespace: dict[str, Any]) -> Iterator[tuple[str, Function]]:
    """Numba lets a plain `@cuda.jit` function be called too, and return a value."""
    functions = {name: each for name, each in namespace.items() if isinstance(each, Function)}
    called = {name for each in functions.values() for name in each.py_func.__code__.co_names}
    seen = set()
    for name, function in functions.items():
        python = function.py_func
        node = isinstance(python, FunctionType) and definition(python)
        if function.device or name in called or not node or function in seen:
            continue
        seen.add(function)
        results = (each.value for each in ast.walk(node) if isinstance(each, ast.Return))
        if all(result is None or ast.unparse(result) == "None" for result in results):
            yield name, function


def _chosen(kernels: dict[str, Function], name: str) -> dict[str, Function]:
    if name and name not in kernels:
        raise Refusal(msg("bare-unknown-kernel", name=name, kernels=_listed(kernels)))
    return {name: kernels[name]} if name else kernels


def _listed(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _settings(arguments: list[str]) -> dict[str, str]:
    matches = (re.fullmatch(r"--(\w+)=(.*)", argument) for argument in arguments)
    return {match[1]: match[2] for match in matches if match}


def _number(name: str, text: str) -> float:
    if re.fullmatch(r"[-+]?\d{1,18}", text):
        return int(text)
    if re.fullmatch(r"[-+]?(\d{1,18}\.?\d*|\.\d+)([eE][-+]?\d\d?)?", text):
        return float(text)
    raise Refusal(msg("bare-needs-number", name=name, given=text))


def _block(text: str) -> tuple[int, ...]:
    if not re.fullmatch(r"[1-9]\d{0,5}([,x][1-9]\d{0,5}){0,2}", text):
        raise Refusal(msg("bare-needs-block", given=text))
    return tuple(map(int, re.split("[,x]", text)))


def _check_settings(numbers: dict[str, float], writers: list[Writer]) -> None:
    known = {name: usual for writer in writers for name, usual in writer.settings.items()}
    for name, number in numbers.items():
        if name not in known:
            raise Refusal(msg("bare-unknown-setting", name=name, known=_listed([*known, "block"])))
        if isinstance(known[name], int) and (number < 0 or not isinstance(number, int)):
            raise Refusal(msg("bare-needs-size", name=name, given=str(number)))


def _declared(kernel: Function, type: types.Type) -> Declared:
    item = type.dtype if isinstance(type, types.Array) else type
    if not isinstance(item, types.Number | types.Boolean):
        raise Refusal(msg("bare-cannot-make", type=str(type)), _heading(kernel), "unsupported")
    if isinstance(type, types.Array):
        return Declared(str(item), type.ndim, type.layout)
    return Declared(str(item), 0)


def _heading(kernel: Function) -> sources.Span:
    node = isinstance(kernel.py_func, FunctionType) and definition(kernel.py_func)
    assert node
    return sources.named(kernel.py_func.__code__.co_filename).line(node.lineno)


def _plan(name: str, kernel: Function, block: tuple[int, ...] | None) -> Plan:
    assert isinstance(kernel.py_func, FunctionType)
    signature = (
        [_declared(kernel, each) for each in kernel.declared[0].args] if kernel.declared else []
    )
    return make_plan(name, kernel.py_func, signature, kernel.max_threads, block)


def _say_what_is_assumed(
    kernel: Function, plan: Plan, writer: Writer, numbers: dict[str, float]
) -> None:
    block = plan.block if len(plan.block) > 1 else plan.block[0]
    values = [f"{name} = {numbers.get(name, usual)}" for name, usual in writer.settings.items()]
    note = msg(
        "bare-assumed",
        kernel=plan.kernel,
        values=_listed([*values, f"block = {block}"]),
        arrays=_listed(writer.shapes()),
        array_count=len(writer.shapes()),
        sizes="any" if numbers else plan.fit,
    )
    driver.report("assumption", _heading(kernel), note)
