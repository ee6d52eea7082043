"""`numba.core`, the longer path to three modules."""

from warpwalk.numba import config, errors, types

__all__ = ["config", "errors", "types"]
