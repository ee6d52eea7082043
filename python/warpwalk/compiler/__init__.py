"""The Numba front end: from a Python function and its arguments' types to bytecode."""

from warpwalk.compiler.function import Function
from warpwalk.compiler.kernel import ArrayArgument, Kernel, compile_kernel

__all__ = ["ArrayArgument", "Function", "Kernel", "compile_kernel"]
