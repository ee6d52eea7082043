"""Runs the script that the simulator names, as Python would run it on a computer with a GPU."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext, redirect_stdout, suppress
from io import StringIO
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from warpwalk import driver, sources, stand_ins
from warpwalk import harness as bare_kernels
from warpwalk.messages import msg
from warpwalk.script import clock, console, failure, loading, slips

if TYPE_CHECKING:
    from warpwalk.connection import Connection


def main(connection: Connection) -> None:
    invocation = driver.connect(connection)
    forget()
    status = 1
    with suppress(driver.RunEnded), ExitStack() as stack:
        stack.enter_context(stand_ins.installed())
        stack.enter_context(console.connected())
        stack.enter_context(clock.simulated())
        if stand_ins.IN_BROWSER:
            from warpwalk.script import isolation

            stack.enter_context(isolation.isolated(invocation.files))
        status = run(invocation, stack.enter_context(_main_module(invocation)))
    driver.exit(status)


def forget() -> None:
    """Drops what belonged to the last run: a module that keeps any has a `forget` of its own."""
    for name, module in list(sys.modules.items()):
        if name.startswith("warpwalk.") and name != __name__ and "forget" in vars(module):
            module.forget()


def run(invocation: driver.Invocation, namespace: dict[str, Any]) -> int:
    """Gives the exit status."""
    try:
        _execute(invocation, namespace)
        if copies := sys.modules.get("warpwalk.numba.cuda.copies"):
            copies.report_unawaited()
        status = 0
    except driver.RunEnded:
        raise
    except BaseException as exception:
        status = failure.report(exception)
    if "warpwalk.numpy" in sys.modules and not stand_ins.wants_own_numpy():
        driver.report("assumption", sources.NOWHERE, msg("script-no-numpy", python=sys.executable))
    if pyplot := sys.modules.get("warpwalk.pyplot"):
        pyplot.finish()
    return status


def _execute(invocation: driver.Invocation, namespace: dict[str, Any]) -> None:
    defines = loading.parse_defines(invocation.defines)
    script = loading.script(invocation.script, invocation.text, defines, namespace)
    if invocation.mode == "check":
        return
    if harness := invocation.harness:
        before, after = loading.harness(harness)
        for code in (before, script, after):
            exec(code, namespace)
        return
    only_kernels_wanted = invocation.mode == "harness"
    bare_kernels.supply_imports(sources.named(invocation.script).tree, namespace)
    with redirect_stdout(StringIO()) if only_kernels_wanted else nullcontext():
        exec(script, namespace)
    meant_to_launch = slips.report_uncalled(sources.named(invocation.script), _kernel_names())
    if _has_bare_kernels() and not meant_to_launch:
        bare_kernels.run_bare(invocation, namespace)
    elif only_kernels_wanted:
        driver.print("out", invocation.text.encode())


def _kernel_names() -> set[str]:
    state = sys.modules.get("warpwalk.numba.cuda.state")
    return {kernel.__name__ for kernel in state.current().kernels} if state else set()


def _has_bare_kernels() -> bool:
    state = sys.modules.get("warpwalk.numba.cuda.state")
    return bool(state and state.current().kernels and not state.current().launches)


@contextmanager
def _main_module(invocation: driver.Invocation) -> Iterator[dict[str, Any]]:
    module = ModuleType("__main__")
    module.__file__ = invocation.script
    saved = sys.modules["__main__"], sys.argv, sys.path[:], dict(os.environ)
    sys.modules["__main__"] = module
    sys.argv = [invocation.script, *invocation.arguments]
    sys.path.insert(0, str(Path(invocation.script).resolve().parent))
    if not stand_ins.IN_BROWSER:
        sys.path.insert(1, str(Path(__file__).with_name("spawned")))
    os.environ.update(invocation.environment)
    try:
        yield vars(module)
    finally:
        vars(module).clear()  # which closes the files that it left open
        sys.modules["__main__"], sys.argv, sys.path[:], environment = saved
        os.environ.clear()
        os.environ.update(environment)
        sources.forget()
