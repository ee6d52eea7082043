// The pipeline primitives. A copy happens at once, and the machine is told that it counts as
// unfinished until its thread waits for it.
#pragma once

extern "native" {
__device__ void __pipeline_in_flight(void* to, size_t bytes);
__device__ void __pipeline_commit();
__device__ void __pipeline_wait_prior(size_t batches);
}

__device__ inline void __pipeline_memcpy_async(void* to, const void* from, size_t bytes,
                                               size_t zeros = 0) {
  if (zeros > 0) {
    memcpy(to, from, bytes - zeros);
    memset((char*)to + bytes - zeros, 0, zeros);
  } else if (bytes == 16) {
    *(int4*)to = *(const int4*)from;
  } else if (bytes == 8) {
    *(long*)to = *(const long*)from;
  } else {
    if (bytes != 4) __break_rule("prelude-copy-size");
    *(int*)to = *(const int*)from;
  }
  __pipeline_in_flight(to, bytes);
}
