"""`cuda.reduce`. It combines elements in Numba's order, so that sums of floats agree to the bit."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from warpwalk.messages import msg
from warpwalk.numba import cuda, types
from warpwalk.numba.cuda import state
from warpwalk.numba.cuda.devicearray import DeviceNDArray
from warpwalk.numba.cuda.dispatcher import CUDADispatcher, jit
from warpwalk.numba.cuda.layout import Layout
from warpwalk.numba.cuda.streams import Stream, as_stream
from warpwalk.numba.ufuncs import operands
from warpwalk.script.failure import worded

WARP = 32
BLOCK = 4 * WARP
MOST_BLOCKS = 64


def _kernel(combine: Any, element: types.Type) -> Callable[..., None]:
    def reduce(values: Any, partials: Any, init: Any, use_init: bool) -> None:
        """The blocks are all full, or else there is one, with a thread for each value."""
        folded = cuda.shared.array(BLOCK, element)
        t, threads = cuda.threadIdx.x, cuda.blockDim.x
        mine = values[cuda.grid(1)]
        for i in range(cuda.grid(1) + cuda.gridsize(1), values.size, cuda.gridsize(1)):
            mine = combine(mine, values[i])
        folded[t] = mine

        lane = t % WARP
        as_tree = threads == BLOCK or t - lane + WARP < threads
        gap = WARP // 2
        while gap > 0:
            cuda.syncthreads()
            if as_tree and lane < gap:
                folded[t] = combine(folded[t], folded[t + gap])
            gap //= 2
        if not as_tree and lane == 0:
            for i in range(t + 1, threads):
                folded[t] = combine(folded[t], folded[i])
        cuda.syncthreads()

        if t == 0:
            total = folded[0]
            if threads == BLOCK:
                odd = combine(folded[WARP], folded[3 * WARP])
                total = combine(combine(total, folded[2 * WARP]), odd)
            else:
                for i in range(WARP, threads, WARP):
                    total = combine(total, folded[i])
            if use_init and cuda.blockIdx.x == 0:
                total = combine(total, init)
            partials[cuda.blockIdx.x] = total

    return reduce


class Reduce:
    def __init__(self, functor: Callable[[Any, Any], Any]) -> None:
        self._combine = jit(functor, device=True)

    def __call__(
        self,
        arr: Any,
        size: int | None = None,
        res: DeviceNDArray | None = None,
        init: Any = 0,
        stream: Stream | int = 0,
    ) -> Any:
        arr, stream = operands.as_operand(arr), as_stream(stream)
        if arr.ndim != 1:
            raise worded(TypeError, msg("script-reduce-axes", count=arr.ndim))
        init = arr.dtype.type(init)
        if not (arr := arr[:size]).size:
            return init
        values = operands.to_device("cuda.reduce", arr, stream)
        kernel = self._kernel_for(types.from_dtype(arr.dtype))
        full_blocks, rest = divmod(values.size, BLOCK)
        blocks = min(full_blocks, MOST_BLOCKS)
        layout = Layout.dense((blocks + bool(rest),), arr.dtype.itemsize)
        partials = DeviceNDArray.allocate("cuda.reduce", layout, arr.dtype, "partials", stream)
        if blocks:
            kernel[blocks, BLOCK, stream](values[: values.size - rest], partials, init, True)
        if rest:
            kernel[1, rest, stream](values[-rest:], partials[blocks:], init, not blocks)
        if partials.size > 1:
            kernel[1, partials.size, stream](partials, partials, init, False)
        if res is None:
            return partials[0]
        res[:1].copy_to_device(partials[:1], stream)
        return None

    def _kernel_for(self, element: types.Type) -> CUDADispatcher:
        kernels = state.current().generated
        if (self, element) not in kernels:
            kernels[self, element] = jit(_kernel(self._combine, element))
        return kernels[self, element]


reduce = Reduce
