"""What is said when an exception ends a script."""

from __future__ import annotations

import re
import sys
import traceback
from types import ModuleType, TracebackType
from typing import TypeVar

from warpwalk import driver, sources, stand_ins
from warpwalk.messages import Message, Refusal, msg
from warpwalk.script import loading, slips

E = TypeVar("E", bound=Exception)

# Packages that need a real GPU, so that installing them would not help.
GPU_PACKAGES = {"cupy", "cupyx", "pycuda", "cuda", "cudf", "cuml", "nvmath", "triton", "pyculib"}

# What old tutorials import, and what has taken its place.
REMOVED = {
    "numba.autojit": "numba.jit",
    "numba.cuda.autojit": "cuda.jit",
    "numba.jitclass": "numba.experimental.jitclass",
    "numbapro": "numba",
}


def worded(kind: type[E], message: Message) -> E:
    """An exception as Numba would raise it. Uncaught, its finding has the message's advice."""
    exception = kind(str(message))
    vars(exception)["finding"] = message
    return exception


def already_reported(exception: E) -> E:
    """Marks one that follows from a finding of the simulator's own."""
    vars(exception)["finding"] = None
    return exception


def report(exception: BaseException) -> int:
    """Gives the exit status."""
    if isinstance(exception, SystemExit):
        return _exit_status(exception.code)
    site = _site(exception)
    sys.stdout.flush()
    if refusal := _as_refusal(exception):
        driver.report(refusal.kind, refusal.span or site, refusal.message)
        return 1
    _print_traceback(exception)
    if finding := vars(exception).get("finding", _general_finding(exception)):
        driver.report("exception", site, finding)
    return 1


def _exit_status(code: object) -> int:
    if code is None or isinstance(code, int):
        return (code or 0) % 256
    print(code, file=sys.stderr)
    return 1


def _general_finding(exception: BaseException) -> Message:
    text = str(exception).strip().partition("\n")[0]
    problem = msg("script-exception", type=type(exception).__name__, text=text, bare=not text)
    advice = slips.in_exception(exception)
    return msg("script-advised", problem=problem, advice=advice) if advice else problem


def _site(exception: BaseException) -> sources.Span:
    entries = _entries(exception)
    learners = [entry for entry in entries if sources.is_learners(_file(entry))]
    if not learners:
        return sources.NOWHERE
    last = learners[-1]
    return sources.position(last.tb_frame.f_code, last.tb_lasti, last.tb_lineno)


def _file(entry: TracebackType) -> str:
    return entry.tb_frame.f_code.co_filename


def _entries(exception: BaseException) -> list[TracebackType]:
    entries = []
    entry = exception.__traceback__
    while entry:
        entries.append(entry)
        entry = entry.tb_next
    return entries


def _print_traceback(exception: BaseException) -> None:
    """Without our frames, unless it has no others, when the fault is ours."""
    whole = traceback.TracebackException.from_exception(exception)
    chain = [] if all(sources.is_library(frame.filename) for frame in whole.stack) else [whole]
    for link in chain:
        link.stack[:] = [frame for frame in link.stack if not sources.is_library(frame.filename)]
        chain += filter(None, (link.__cause__, link.__context__))
    sys.stderr.write("".join(whole.format()))
    sys.stderr.flush()


def _as_refusal(exception: BaseException) -> Refusal | None:
    if isinstance(exception, Refusal):
        return exception
    if isinstance(exception, SyntaxError) and not (exception.filename or "<").startswith("<"):
        return loading.refusal(sources.named(exception.filename or ""), exception)
    if missing := _missing(exception):
        return Refusal(missing, kind="unsupported")
    return None


def _missing(exception: BaseException) -> Message | None:
    """Names the module that is not here, or the name that one of our stand-ins lacks."""
    if isinstance(exception, ModuleNotFoundError) and exception.name:
        return _missing_module(exception.name)
    if isinstance(exception, ImportError):
        name = re.match(r"cannot import name '(\w+)'", str(exception))
        return name and _missing_name(sys.modules.get(exception.name or ""), name[1])
    if isinstance(exception, AttributeError) and exception.name:
        return _missing_name(exception.obj, exception.name)
    return None


def _missing_module(name: str) -> Message:
    if name in REMOVED:
        return msg("script-removed", name=name, instead=REMOVED[name])
    hook = stand_ins.active()
    if hook and hook.covers(name):
        return msg("script-no-name", name=name, near="", guessed=False)
    if name.partition(".")[0] in GPU_PACKAGES:
        return msg("script-gpu-module", name=name)
    return msg("script-no-module", name=name, browser=stand_ins.IN_BROWSER, python=sys.executable)


def _missing_name(owner: object, name: str) -> Message | None:
    from difflib import get_close_matches

    if isinstance(owner, ModuleType) and owner.__name__.startswith("warpwalk."):
        prefix = owner.__name__.removeprefix("warpwalk.").removeprefix("script.")
    elif type(owner).__module__.startswith(("warpwalk.numpy", "warpwalk.numba")):
        prefix = type(owner).__name__
    else:
        return None
    if (path := f"{prefix}.{name}") in REMOVED:
        return msg("script-removed", name=path, instead=REMOVED[path])
    near = get_close_matches(name, dir(owner), n=1, cutoff=0.85)
    return msg("script-no-name", name=path, near="".join(near), guessed=bool(near))
