// A group's asynchronous copies, and its waits for them.
#pragma once

#include <cooperative_groups.h>
#include <cuda/async_copy.h>

namespace cooperative_groups {

template <class Group, class Size>
__device__ void memcpy_async(const Group& group, void* to, const void* from, const Size& bytes) {
  cuda::__start_copy(to, from, bytes, group.thread_rank(), group.size());
  __pipeline_commit();
}
// This form counts elements, and copies as many as both ends have.
template <class Group, class T, class ToCount, class FromCount>
__device__ void memcpy_async(const Group& group, T* to, const ToCount& to_count, const T* from,
                             const FromCount& from_count) {
  memcpy_async(group, to, from, min((size_t)to_count, (size_t)from_count) * sizeof(T));
}

template <unsigned newest, class Group>
__device__ void wait_prior(const Group& group) {
  __pipeline_wait_prior(newest);
  group.sync();
}
template <class Group>
__device__ void wait(const Group& group) {
  wait_prior<0>(group);
}

}  // namespace cooperative_groups
