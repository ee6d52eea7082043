"""Stands in for `numba.cuda`."""

from warpwalk.numba.exports import Exports

__version__ = "0.30.4"

_exports = Exports(
    __name__,
    modules=[
        *("..config", "..core", "..types"),
        *(".cudadrv", ".devicearray", ".devices", ".launchconfig", ".random"),
    ],
    all_of=[".intrinsics", "..types"],
    names={
        ".arrays": "to_device device_array device_array_like pinned_array pinned_array_like"
        " mapped_array mapped_array_like managed_array pinned mapped"
        " is_cuda_array as_cuda_array from_cuda_array_interface",
        ".devices": "gpus list_devices get_current_device select_device current_context detect"
        " close is_available is_supported_version is_float16_supported cuda_error"
        " require_context defer_cleanup profiling profile_start profile_stop runtime",
        ".dispatcher": "jit",
        ".reduction": "reduce Reduce",
        ".arguments": "In Out InOut",
        ".cudadrv": "driver",
        ".calls": "CudaSupportError",
        ".streams": "synchronize stream default_stream legacy_default_stream"
        " per_thread_default_stream event event_elapsed_time",
        "..ufuncs.generalized": "guvectorize",
        "..ufuncs.universal": "vectorize",
    },
)
__getattr__ = _exports.find
__dir__ = _exports.names
