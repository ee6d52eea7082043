// Sleeping, which only moves the simulated clock, and getopt.
#pragma once

#include <getopt.h>

__host__ inline unsigned sleep(unsigned seconds) {
  __sleep(seconds);
  return 0;
}

__host__ inline int usleep(unsigned microseconds) {
  __sleep(microseconds * 1e-6);
  return 0;
}

[[noreturn]] __host__ inline void _exit(int status) { exit(status); }
__host__ inline int isatty(int descriptor) { return 0; }
__host__ inline int getpid() { return 1000; }

enum { STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO };
enum { F_OK, X_OK, W_OK, R_OK = 4 };
enum { _SC_CLK_TCK = 2, _SC_PAGESIZE = 30, _SC_NPROCESSORS_ONLN = 84 };

// clang-format off
[[unsupported("prelude-operating-system")]] int
    access(...), chdir(...), close(...), fork(...), getcwd(...), gethostname(...), getpagesize(...),
    read(...), sysconf(...), unlink(...), write(...);
// clang-format on
