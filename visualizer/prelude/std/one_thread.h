// The host has one thread, so another runs from its start to its end when it is made. That is one
// of the orders that a real run may take, unless it waits for something that has yet to happen.
#pragma once

#include <cuda/diagnosis.h>

// 0 in `main`.
inline unsigned long __current_thread;
inline unsigned long __threads_started;

template <class Work>
__host__ unsigned long __run_as_thread(Work work) {
#ifdef __HAS_THREAD_LOCALS
  __report("unsupported", "prelude-thread-local");
#endif
  const unsigned long starter = __current_thread;
  const unsigned long started = __current_thread = ++__threads_started;
  work();
  __current_thread = starter;
  return started;
}

__host__ inline void __wait_for_thread() { __report("unsupported", "prelude-thread-waits"); }

// Who holds a mutex, and how many times over.
struct __lock {
  __host__ bool try_lock(bool recursive) {
    if (depth > 0 && !(recursive && holder == __current_thread)) return false;
    holder = __current_thread;
    ++depth;
    return true;
  }
  __host__ void lock(bool recursive) {
    if (!try_lock(recursive)) __wait_for_thread();
  }

  unsigned long holder;
  int depth;
};
