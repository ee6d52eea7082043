// Notices a program that times something, so that its output can say that the times are simulated.
#pragma once

#include "analysis/report.h"
#include "machine/events.h"

namespace warpwalk::analysis {

class ClockWatch final : public machine::Observer {
 public:
  void hand_over(Report& report) const {
    report.clock_read = read_;
    report.timed = timed_;
  }

  void on_launch_begin(const machine::Launch& /*launch*/) override { worked_ = true; }
  void on_transfer(const machine::Transfer& /*transfer*/) override { worked_ = true; }
  // One reading before any work, as in `srand(time(0))`, times nothing.
  void on_clock_read(lang::Pc /*site*/) override {
    timed_ = read_ || worked_;
    read_ = true;
  }
  void on_event_time_read(lang::Pc /*site*/) override { read_ = timed_ = true; }
  void on_device_clock_read() override { read_ = timed_ = true; }

 private:
  bool worked_ = false;
  bool read_ = false;
  bool timed_ = false;
};

}  // namespace warpwalk::analysis
