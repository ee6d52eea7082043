"""Random numbers. For a given seed they are NumPy's own."""

from __future__ import annotations

from typing import Any

from warpwalk.numpy._refusals import missing
from warpwalk.numpy.random._bits import MT19937, PCG64, BitGenerator, SeedSequence
from warpwalk.numpy.random._generator import Generator, default_rng
from warpwalk.numpy.random._legacy import RandomState
from warpwalk.numpy.random._sampler import ABSENT

_METHODS = [name for name in dir(RandomState) if not name.startswith("_")]
_ABSENT = (
    f"{ABSENT} PCG64DXSM Philox SFC64 bit_generator get_bit_generator mtrand set_bit_generator"
)

__all__ = ["MT19937", "PCG64", "BitGenerator", "Generator", "RandomState", "SeedSequence"]
__all__ += ["default_rng"]
__all__.extend(_METHODS)

_shared: RandomState | None = None  # seeded at its first use in a run


def forget() -> None:
    global _shared
    _shared = None


def __getattr__(name: str) -> Any:
    """The module's functions are the methods of one shared state."""
    global _shared
    if name not in _METHODS:
        raise missing("numpy.random", name, _ABSENT)
    _shared = _shared or RandomState()
    return getattr(_shared, name)
