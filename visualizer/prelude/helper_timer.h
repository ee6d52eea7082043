// The stopwatch of NVIDIA's samples. Times are in milliseconds.
#pragma once

#ifndef __WARPWALK__
#include <chrono>

inline long long __nanoseconds() {
  return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::nanoseconds(1);
}
#endif

class StopWatchInterface {
 public:
  __host__ void start() {
    started_ = __nanoseconds();
    running_ = true;
  }
  __host__ void stop() {
    total_ += __nanoseconds() - started_;
    running_ = false;
    ++sessions_;
  }
  __host__ void reset() {
    total_ = sessions_ = 0;
    if (running_) start();
  }
  __host__ float getTime() const {
    return (total_ + (running_ ? __nanoseconds() - started_ : 0)) / 1e6;
  }
  __host__ float getAverageTime() const { return sessions_ == 0 ? 0 : total_ / 1e6 / sessions_; }

 private:
  long long started_ = 0;
  long long total_ = 0;
  long long sessions_ = 0;
  bool running_ = false;
};

#define __TIMER_CALL(name, action)                        \
  __host__ inline bool name(StopWatchInterface** timer) { \
    action;                                               \
    return true;                                          \
  }
__TIMER_CALL(sdkCreateTimer, *timer = new StopWatchInterface)
__TIMER_CALL(sdkDeleteTimer, delete *timer; *timer = nullptr)
__TIMER_CALL(sdkStartTimer, (*timer)->start())
__TIMER_CALL(sdkStopTimer, (*timer)->stop())
__TIMER_CALL(sdkResetTimer, (*timer)->reset())

__host__ inline float sdkGetTimerValue(StopWatchInterface** timer) { return (*timer)->getTime(); }
__host__ inline float sdkGetAverageTimerValue(StopWatchInterface** timer) {
  return (*timer)->getAverageTime();
}
