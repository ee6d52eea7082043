"""Calls of the CUDA runtime, and the exceptions that Numba makes of its errors."""

from __future__ import annotations

from warpwalk import driver, sources
from warpwalk.script.failure import already_reported

OUT_OF_MEMORY = 2
NOT_READY = 600
FIRST_FAULT = 700  # from here on, a kernel has failed

ERROR_NAMES = {
    1: "INVALID_VALUE",
    OUT_OF_MEMORY: "OUT_OF_MEMORY",
    101: "INVALID_DEVICE",
    400: "INVALID_HANDLE",
    NOT_READY: "NOT_READY",
    700: "ILLEGAL_ADDRESS",
    710: "ASSERT",
    715: "ILLEGAL_INSTRUCTION",
    716: "MISALIGNED_ADDRESS",
    719: "LAUNCH_FAILED",
    720: "COOPERATIVE_LAUNCH_TOO_LARGE",
}


class CudaDriverError(Exception):
    pass


class CudaSupportError(ImportError):
    pass


class CudaAPIError(CudaDriverError):
    __module__ = "numba.cuda.cudadrv.driver"

    def __init__(self, code: int, msg: str) -> None:
        super().__init__(code, msg)
        self.code = code
        self.msg = msg

    def __str__(self) -> str:
        return f"[{self.code}] {self.msg}"


def api_error(called: str, code: int) -> CudaAPIError:
    name = ERROR_NAMES.get(code, "UNKNOWN")
    return CudaAPIError(code, f"Call to {called} results in CUDA_ERROR_{name}")


def _checked(called: str, code: int) -> None:
    if code:
        error = api_error(called, code)
        raise already_reported(error) if code >= FIRST_FAULT else error


def call(called: str, native: str, *arguments: driver.Argument) -> list[int]:
    """Gives a word for each `Out`."""
    result = driver.call(sources.call_site(), called, native, *arguments)
    _checked(called, result.value)
    return result.words


def attribute(number: int) -> int:
    called = "cuda.get_current_device"
    return driver.call(sources.call_site(), called, "__cuda_attribute", number).value


def is_ready(called: str, native: str, handle: int) -> bool:
    code = driver.call(sources.call_site(), called, native, handle).value
    if code != NOT_READY:
        _checked(called, code)
    return code == 0
