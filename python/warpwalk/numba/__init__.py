"""Stands in for `numba`."""

from warpwalk.numba.exports import Exports

__version__ = "0.68.0"

_exports = Exports(
    __name__,
    modules=[".config", ".core", ".cuda", ".errors", ".experimental", ".typed", ".types"],
    all_of=[".types"],
    names={
        ".cpu": "jit njit prange get_num_threads set_num_threads get_thread_id",
        ".errors": "NumbaError TypingError NumbaWarning NumbaPerformanceWarning"
        " NumbaDeprecationWarning NumbaPendingDeprecationWarning",
        ".cuda.intrinsics": "literal_unroll",
        ".stencils": "stencil",
        ".types": "typeof from_dtype",
        ".ufuncs.generalized": "guvectorize",
        ".ufuncs.universal": "vectorize",
    },
)
__getattr__ = _exports.find
__dir__ = _exports.names
