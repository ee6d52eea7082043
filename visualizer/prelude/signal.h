// Handlers for signals, which nothing sends to a simulated program.
#pragma once

typedef int sig_atomic_t;
typedef void (*sighandler_t)(int);

enum {
  SIGHUP = 1,
  SIGINT,
  SIGQUIT,
  SIGABRT = 6,
  SIGFPE = 8,
  SIGSEGV = 11,
  SIGPIPE = 13,
  SIGTERM = 15
};
#define SIG_DFL ((sighandler_t)0)
#define SIG_IGN ((sighandler_t)1)
#define SIG_ERR ((sighandler_t) - 1)

__host__ inline sighandler_t signal(int number, sighandler_t handler) { return SIG_DFL; }

namespace std {
using ::signal, ::sig_atomic_t;
}  // namespace std
