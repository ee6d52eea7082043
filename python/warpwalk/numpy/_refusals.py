"""What real NumPy would do, and this one will not."""

from __future__ import annotations

from warpwalk.messages import Refusal, msg


class Absent(Refusal, AttributeError):
    """A part of NumPy that we lack. `hasattr` takes it for any missing name."""

    def __init__(self, name: str) -> None:
        super().__init__(msg("numpy-absent", name=name), kind="unsupported")


class TooLarge(Refusal, MemoryError):
    """An array that a browser's tab should not be asked to hold."""

    def __init__(self, size: int, limit: int) -> None:
        mebibytes = min(-(-size >> 20), 1 << 53)
        message = msg("numpy-too-large", mebibytes=mebibytes, limit=limit >> 20)
        super().__init__(message, kind="limit")


def missing(module: str, name: str, absent: str) -> AttributeError:
    """For a module's `__getattr__`. `absent` lists the names that only the real module has."""
    if name in absent.split():
        return Absent(f"{module}.{name}")
    return AttributeError(f"module '{module}' has no attribute '{name}'")
