// POSIX threads that run as they are made, and their mutexes.
#pragma once

#include <std/one_thread.h>

typedef unsigned long pthread_t;
typedef __lock pthread_mutex_t;
typedef int pthread_attr_t, pthread_mutexattr_t;

#define PTHREAD_MUTEX_INITIALIZER \
  {                               \
  }
enum { PTHREAD_CREATE_JOINABLE, PTHREAD_CREATE_DETACHED };

inline void** __thread_results;

__host__ inline int pthread_create(pthread_t* thread, const pthread_attr_t* attributes,
                                   void* (*start)(void*), void* argument) {
  void* result;
  *thread = __threads_started + 1;
  __run_as_thread([&] { result = start(argument); });
  __thread_results = (void**)realloc(__thread_results, (__threads_started + 1) * sizeof result);
  __thread_results[*thread] = result;
  return 0;
}
__host__ inline int pthread_join(pthread_t thread, void** result) {
  if (result != nullptr) *result = __thread_results[thread];
  return 0;
}
__host__ inline int pthread_detach(pthread_t thread) { return 0; }
__host__ inline pthread_t pthread_self() { return __current_thread; }

__host__ inline int pthread_attr_init(pthread_attr_t* attributes) { return *attributes = 0; }
__host__ inline int pthread_attr_setdetachstate(pthread_attr_t* attributes, int state) { return 0; }
__host__ inline int pthread_attr_destroy(pthread_attr_t* attributes) { return 0; }

__host__ inline int pthread_mutex_init(pthread_mutex_t* mutex, const pthread_mutexattr_t* kind) {
  return mutex->depth = 0;
}
__host__ inline int pthread_mutex_lock(pthread_mutex_t* mutex) { return mutex->lock(false), 0; }
__host__ inline int pthread_mutex_unlock(pthread_mutex_t* mutex) { return mutex->depth = 0; }
__host__ inline int pthread_mutex_destroy(pthread_mutex_t* mutex) { return 0; }
