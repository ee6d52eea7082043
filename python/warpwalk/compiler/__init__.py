"""The Numba front end: from a Python function and its arguments' types to bytecode.

One walk over the syntax tree both types and emits. `unit` starts it for each function, and
`statements` and `expressions` carry it on. An expression gives one of `values`, a `frame` binds
those to names, and `flow` merges the names where paths meet. A loop's body is walked again until
its types settle. `library` has the built-ins. Then `optimise`, `registers` and `module` make the
`ir` into what the simulator takes.
"""

from warpwalk.compiler.function import Function
from warpwalk.compiler.kernel import ArrayArgument, Kernel, compile_kernel

__all__ = ["ArrayArgument", "Function", "Kernel", "compile_kernel"]
