"""A copy into pinned memory, in a stream, is not there until the host has waited for it."""

import sys

import numpy as np
from numba import cuda

stream, result = cuda.stream(), cuda.pinned_array(4)
cuda.to_device(np.ones(4)).copy_to_host(result, stream)  # expect: missing-sync
if "--fixed" in sys.argv:
    stream.synchronize()
print(result)
