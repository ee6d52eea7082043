"""Pinned and mapped arrays, and the waits that bring the device's work to them."""

import numpy as np
from numba import cuda


@cuda.jit
def scale(a, factor):
    a[cuda.grid(1)] *= factor


source, result = cuda.pinned_array(8), cuda.pinned_array(8)
source[:] = np.arange(8)
d = cuda.device_array(8)
streams = [cuda.stream(), cuda.stream()]
for index, stream in enumerate(streams):
    part = slice(4 * index, 4 * index + 4)
    d[part].copy_to_device(source[part], stream=stream)
    scale[1, 4, stream](d[part], index + 2)
    d[part].copy_to_host(result[part], stream=stream)
streams[0].synchronize()
print(result[:4])
done = cuda.event(timing=False)
done.record(streams[1])
done.wait(streams[0])
streams[0].synchronize()
print(result, done.query())

plain = np.ones(4)
with cuda.pinned(plain), streams[0].auto_synchronize() as stream:
    d_plain = cuda.to_device(plain, stream)
    scale[1, 4, stream](d_plain, 5)
    d_plain.copy_to_host(plain, stream)
print(plain)

shared = cuda.mapped_array(6, np.int32)
shared[:] = 1
scale[1, 6](shared, 3)
scale[1, 6](shared, 2)
cuda.synchronize()
shared[0] = 10
scale[1, 6](shared, -1)
cuda.synchronize()
print(shared.tolist(), int(shared.sum()))

with cuda.mapped(plain) as in_place:
    scale[1, 4](in_place, 2)
    cuda.synchronize()
print(plain)

start, stop = cuda.event(), cuda.event()
start.record()
scale[1, 8](d, 1)
stop.record()
stop.synchronize()
print(start.elapsed_time(stop) > 0, cuda.get_current_device().WARP_SIZE, len(cuda.gpus))
