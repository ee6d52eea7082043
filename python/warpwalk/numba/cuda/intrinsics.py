"""The names of `numba.cuda` that mean something in device code only.

They are no more than names here. `warpwalk.compiler.library` says what each one does.
"""

from __future__ import annotations

from typing import NoReturn

from warpwalk.messages import Refusal, msg


class Intrinsic:
    """A function such as `cuda.grid`, or a group of them such as `cuda.atomic`."""

    def __init__(self, path: str) -> None:
        self.__name__ = path

    def __repr__(self) -> str:
        return f"<{self.__name__}>"

    def __getattr__(self, member: str) -> Intrinsic:
        if member in ("x", "y", "z"):
            raise Refusal(msg("numba-device-only", name=f"{self.__name__}.{member}"))
        if member.startswith("_") or self.__name__ not in _GROUPS:
            raise AttributeError(f"{self.__name__} has no attribute {member!r} on the host")
        vars(self)[member] = found = Intrinsic(f"{self.__name__}.{member}")
        return found

    def __call__(self, *arguments: object, **keywords: object) -> NoReturn:
        raise Refusal(msg("numba-device-only", name=self.__name__))


_GROUPS = {
    f"cuda.{name}" for name in ("atomic", "cg", "const", "fp16", "libdevice", "local", "shared")
}

activemask = Intrinsic("cuda.activemask")
all_sync = Intrinsic("cuda.all_sync")
any_sync = Intrinsic("cuda.any_sync")
atomic = Intrinsic("cuda.atomic")
ballot_sync = Intrinsic("cuda.ballot_sync")
blockDim = Intrinsic("cuda.blockDim")
blockIdx = Intrinsic("cuda.blockIdx")
brev = Intrinsic("cuda.brev")
cbrt = Intrinsic("cuda.cbrt")
cg = Intrinsic("cuda.cg")
clz = Intrinsic("cuda.clz")
const = Intrinsic("cuda.const")
eq_sync = Intrinsic("cuda.eq_sync")
ffs = Intrinsic("cuda.ffs")
fma = Intrinsic("cuda.fma")
fp16 = Intrinsic("cuda.fp16")
grid = Intrinsic("cuda.grid")
gridDim = Intrinsic("cuda.gridDim")
gridsize = Intrinsic("cuda.gridsize")
laneid = Intrinsic("cuda.laneid")
lanemask_lt = Intrinsic("cuda.lanemask_lt")
ldca = Intrinsic("cuda.ldca")
ldcg = Intrinsic("cuda.ldcg")
ldcs = Intrinsic("cuda.ldcs")
ldcv = Intrinsic("cuda.ldcv")
ldlu = Intrinsic("cuda.ldlu")
libdevice = Intrinsic("cuda.libdevice")
literal_unroll = Intrinsic("cuda.literal_unroll")
local = Intrinsic("cuda.local")
match_all_sync = Intrinsic("cuda.match_all_sync")
match_any_sync = Intrinsic("cuda.match_any_sync")
nanosleep = Intrinsic("cuda.nanosleep")
popc = Intrinsic("cuda.popc")
selp = Intrinsic("cuda.selp")
shared = Intrinsic("cuda.shared")
shfl_down_sync = Intrinsic("cuda.shfl_down_sync")
shfl_sync = Intrinsic("cuda.shfl_sync")
shfl_up_sync = Intrinsic("cuda.shfl_up_sync")
shfl_xor_sync = Intrinsic("cuda.shfl_xor_sync")
stcg = Intrinsic("cuda.stcg")
stcs = Intrinsic("cuda.stcs")
stwb = Intrinsic("cuda.stwb")
stwt = Intrinsic("cuda.stwt")
syncthreads = Intrinsic("cuda.syncthreads")
syncthreads_and = Intrinsic("cuda.syncthreads_and")
syncthreads_count = Intrinsic("cuda.syncthreads_count")
syncthreads_or = Intrinsic("cuda.syncthreads_or")
syncwarp = Intrinsic("cuda.syncwarp")
threadIdx = Intrinsic("cuda.threadIdx")
threadfence = Intrinsic("cuda.threadfence")
threadfence_block = Intrinsic("cuda.threadfence_block")
threadfence_system = Intrinsic("cuda.threadfence_system")
warpsize = Intrinsic("cuda.warpsize")

_ELEMENTS = {
    "char": "int8",
    "short": "int16",
    "int": "int32",
    "long": "int64",
    "longlong": "int64",
    "uchar": "uint8",
    "ushort": "uint16",
    "uint": "uint32",
    "ulong": "uint64",
    "ulonglong": "uint64",
    "float": "float32",
    "double": "float64",
}

# A vector type's element and length. Each has Numba's name, `float32x4`, and C's, `float4`.
VECTORS = {
    name: (element, count)
    for in_c, element in _ELEMENTS.items()
    for count in range(1, 5)
    for name in (f"{element}x{count}", f"{in_c}{count}")
}
globals().update({name: Intrinsic(f"cuda.{name}") for name in VECTORS})

__all__ = [name for name, value in list(globals().items()) if isinstance(value, Intrinsic)]
