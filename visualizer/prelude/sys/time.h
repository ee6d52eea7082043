// gettimeofday and getrusage, on the simulator's clock.
#pragma once

struct timezone {
  int tz_minuteswest;
  int tz_dsttime;
};

__host__ inline int gettimeofday(timeval* now, void* zone) {
  const long microseconds = __nanoseconds() / 1000;
  now->tv_sec = microseconds / 1000000;
  now->tv_usec = microseconds % 1000000;
  return 0;
}

enum { RUSAGE_SELF };
struct rusage {
  timeval ru_utime, ru_stime;
  [[unsupported("prelude-no-process")]] long ru_maxrss;
};
__host__ inline int getrusage(int who, rusage* usage) {
  const long microseconds = clock();
  *usage = {{microseconds / 1000000, microseconds % 1000000}};
  return 0;
}

__host__ inline void __add_times(const timeval* a, const timeval* b, long sign, timeval* result) {
  const long microseconds = a->tv_usec + sign * b->tv_usec;
  const long carry = microseconds < 0 ? -1 : microseconds / 1000000;
  result->tv_sec = a->tv_sec + sign * b->tv_sec + carry;
  result->tv_usec = microseconds - carry * 1000000;
}

#define timeradd(a, b, sum) __add_times(a, b, 1, sum)
#define timersub(a, b, difference) __add_times(a, b, -1, difference)
#define timercmp(a, b, op) \
  ((a)->tv_sec == (b)->tv_sec ? (a)->tv_usec op(b)->tv_usec : (a)->tv_sec op(b)->tv_sec)
#define timerclear(time) ((time)->tv_sec = (time)->tv_usec = 0)
