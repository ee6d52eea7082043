// Finds the host's hot loops, and runs as many of their laps in vectors as it can. Nothing but the
// time shows that it did: results, findings and steps are the interpreter's own.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "machine/bindings.h"
#include "machine/loops/vector_loop.h"

namespace warpwalk::machine::loops {

class Vectoriser {
 public:
  Vectoriser(World& world, std::span<const Binding> bindings);

  // Asked at each jump back to a loop's head.
  [[nodiscard]] bool is_due(Pc head) { return --countdowns_[head] == 0; }
  void make_due(Pc head) { countdowns_[head] = 1; }
  void run(Pc head, const Frame& frame);

 private:
  struct HotLoop {
    std::unique_ptr<VectorLoop> vectors;
    uint32_t failures = 0;  // in a row
  };

  void trace(HotLoop& loop, Pc head, const Frame& frame);

  World& world_;
  std::span<const Binding> bindings_;
  std::vector<uint32_t> countdowns_;  // by instruction: the laps to leave to the interpreter
  std::map<Pc, HotLoop> loops_;
  std::vector<Value> lanes_;
};

}  // namespace warpwalk::machine::loops
