// Says how long launches take, having watched them.
#pragma once

#include <optional>

#include "machine/events.h"

namespace warpwalk::machine {

class Timer : public Observer {
 public:
  // From the start of the running launch's first block to the end of its last. It is asked just
  // before on_launch_end, and has no answer if it did not see the launch begin.
  virtual std::optional<double> seconds_of(const Launch& launch) = 0;
};

}  // namespace warpwalk::machine
