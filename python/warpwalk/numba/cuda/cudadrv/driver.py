"""The classes that Numba keeps with its binding to the driver."""

from warpwalk.numba.cuda.calls import CudaAPIError
from warpwalk.numba.cuda.devices import Context, Device
from warpwalk.numba.cuda.devices import runtime as driver
from warpwalk.numba.cuda.streams import Event, Stream

__all__ = ["Context", "CudaAPIError", "Device", "Event", "Stream", "driver"]
