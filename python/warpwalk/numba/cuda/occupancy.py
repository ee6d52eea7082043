"""What a compiled kernel needs of a multiprocessor, and how many of its blocks one holds."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

from warpwalk import driver
from warpwalk.compiler import Kernel
from warpwalk.numba.cuda import calls

WARP = 32
LARGEST_BLOCK = 1024
ASSUMED_REGISTERS = 32  # as in the runtime: only NVIDIA's compiler knows
MULTIPROCESSOR_COUNT = 16  # the attribute's number


@dataclass(frozen=True)
class Overload:
    """A kernel for one tuple of argument types, with the members of Numba's `_Kernel`."""

    kernel: Kernel
    max_threads_per_block: int
    regs_per_thread = ASSUMED_REGISTERS

    def active_blocks(self, threads: int, dynamic_shared: int = 0) -> int:
        function = driver.KernelAddress(self.kernel.number)
        arguments = function, driver.Out(), threads, dynamic_shared, 0
        return calls.call("occupancy", "__cuda_resident_blocks", *arguments)[0]

    def max_cooperative_grid_blocks(
        self, blockdim: int | tuple[int, ...], dynsmemsize: int = 0
    ) -> int:
        threads = math.prod(blockdim) if isinstance(blockdim, tuple) else blockdim
        return self.active_blocks(threads, dynsmemsize) * calls.attribute(MULTIPROCESSOR_COUNT)

    def best_block(self, shared_for: Callable[[int], int], limit: int = 0) -> int:
        """The largest that keeps the most threads on a multiprocessor."""
        largest = min(limit or LARGEST_BLOCK, self.max_threads_per_block)
        sizes: list[int] = [largest, *range((largest - 1) // WARP * WARP, 0, -WARP)]
        resident = [size * self.active_blocks(size, shared_for(size)) for size in sizes]
        return sizes[resident.index(max(resident))]
