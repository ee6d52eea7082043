"""All that device code can call without defining it. Each module adds its rows to the tables."""

from warpwalk.compiler.library import (  # noqa: F401
    allocation,
    arrays,
    atomics,
    conversions,
    libdevice,
    maths,
    numbers,
    sequences,
    threads,
    ufuncs,
    vectors,
)
from warpwalk.compiler.library.absent import REFUSED, refuse
from warpwalk.compiler.library.printing import text
from warpwalk.compiler.library.tables import FUNCTIONS, PROPERTIES, members, usage
from warpwalk.compiler.library.ufuncs import Limits

__all__ = ["FUNCTIONS", "PROPERTIES", "REFUSED", "Limits", "members", "refuse", "text", "usage"]
