"""In Python, `+=` is a read and then a write, so threads that share a bin lose counts."""

import numpy as np
from numba import cuda


# [kernel]
@cuda.jit
def count_votes(votes: np.ndarray, counts: np.ndarray) -> None:
    i = cuda.grid(1)
    if i < votes.size:
        counts[votes[i]] += 1  # expect: race
    # [/kernel]


d_votes = cuda.to_device(np.array([2, 0, 2, 1, 2, 0, 2, 2], np.int32))
d_counts = cuda.to_device(np.zeros(3, np.int32))
count_votes[1, 8](d_votes, d_counts)
print(d_counts.copy_to_host(), "should be [2 1 5]")
