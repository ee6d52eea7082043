// atexit. Its handlers run, last first, when `main` returns or the program calls `exit`.
#pragma once

struct __exit_handlers {
  __host__ void run() {
    while (count > 0) handlers[--count]();
  }
  __host__ ~__exit_handlers() { run(); }

  void (*handlers[32])();
  int count;
};
inline __exit_handlers __at_exit;

__host__ inline int atexit(void (*handler)()) {
  if (__at_exit.count == 32) return -1;
  __at_exit.handlers[__at_exit.count++] = handler;
  return 0;
}

[[noreturn]] __host__ inline void __exit_through_handlers(int status) {
  __at_exit.run();
  exit(status);
}
#define exit __exit_through_handlers

namespace std {
using ::atexit, ::exit;
}  // namespace std
