// OpenMP on one thread: its pragmas do nothing, and its calls answer as they do for a team of one.
#pragma once

#include <cuda/diagnosis.h>

typedef enum {
  omp_sched_static = 1,
  omp_sched_dynamic,
  omp_sched_guided,
  omp_sched_auto
} omp_sched_t;
typedef struct {
  int depth;
} omp_lock_t, omp_nest_lock_t;

__host__ inline double omp_get_wtime() { return __nanoseconds() % 1000000000000000 * 1e-9; }
__host__ inline double omp_get_wtick() { return 1e-9; }

// A program that asks may have shared its work out among threads that never come.
__host__ inline int omp_get_thread_num() {
  return __report("assumption", "prelude-team-of-one"), 0;
}
__host__ inline int omp_get_num_threads() { return 1; }
__host__ inline int omp_get_max_threads() { return 1; }
__host__ inline int omp_get_thread_limit() { return 1; }
__host__ inline int omp_get_num_procs() { return 1; }
__host__ inline int omp_get_num_devices() { return 0; }
__host__ inline int omp_in_parallel() { return 0; }
__host__ inline int omp_get_level() { return 0; }
__host__ inline int omp_get_active_level() { return 0; }
__host__ inline int omp_get_dynamic() { return 0; }
__host__ inline int omp_get_nested() { return 0; }
__host__ inline int omp_get_max_active_levels() { return 1; }

__host__ inline void omp_set_num_threads(int count) {}
__host__ inline void omp_set_dynamic(int enabled) {}
__host__ inline void omp_set_nested(int enabled) {}
__host__ inline void omp_set_max_active_levels(int levels) {}
__host__ inline void omp_set_schedule(omp_sched_t kind, int chunk) {}

__host__ inline void omp_init_lock(omp_lock_t* lock) { lock->depth = 0; }
__host__ inline void omp_destroy_lock(omp_lock_t* lock) {}
__host__ inline int omp_test_lock(omp_lock_t* lock) { return lock->depth == 0 && ++lock->depth; }
__host__ inline void omp_set_lock(omp_lock_t* lock) {
  while (!omp_test_lock(lock)) {
  }
}
__host__ inline void omp_unset_lock(omp_lock_t* lock) { lock->depth = 0; }

__host__ inline void omp_init_nest_lock(omp_nest_lock_t* lock) { lock->depth = 0; }
__host__ inline void omp_destroy_nest_lock(omp_nest_lock_t* lock) {}
__host__ inline int omp_test_nest_lock(omp_nest_lock_t* lock) { return ++lock->depth; }
__host__ inline void omp_set_nest_lock(omp_nest_lock_t* lock) { ++lock->depth; }
__host__ inline void omp_unset_nest_lock(omp_nest_lock_t* lock) { --lock->depth; }
