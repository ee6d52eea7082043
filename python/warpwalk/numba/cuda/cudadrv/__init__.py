"""`numba.cuda.cudadrv`, the path by which scripts name the classes of arrays and errors."""

from warpwalk.numba.cuda import calls as error
from warpwalk.numba.cuda import devicearray, devices
from warpwalk.numba.cuda.cudadrv import driver

__all__ = ["devicearray", "devices", "driver", "error"]
