// Whatever stands in the CPU's place and issues commands: the interpreter of host code, a script's
// calls, or the replay of one launch.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "machine/events.h"

namespace warpwalk::machine {

class Host {
 public:
  Host() = default;
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  virtual ~Host() = default;

  virtual void start() {}
  // Runs until World::should_pause() or World::host_must_yield. The program ends when this throws
  // an Ending.
  virtual void run() = 0;
  // Makes a stream's host function the next thing that run() does. When it has returned, the host
  // says so to the CommandProcessor and yields.
  virtual void interrupt(Address /*function*/, std::span<const uint64_t> /*arguments*/,
                         Pc /*site*/) {}
  virtual void end_loop(Pc /*foot*/) {}  // when it next jumps back from there

  // A script is yet to make its next call, so the machine pauses.
  [[nodiscard]] virtual bool is_idle() const { return false; }
  [[nodiscard]] virtual Pc site() const = 0;
  [[nodiscard]] virtual HostStack stack() const { return {}; }
  // Where each function that is under way stands, the outermost first. Only outside run().
  [[nodiscard]] virtual std::vector<HostStep> frames() const { return {}; }
};

}  // namespace warpwalk::machine
