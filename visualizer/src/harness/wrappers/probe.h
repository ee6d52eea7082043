// Calls a wrapper with guessed arguments, and watches what it does with them.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/plan.h"
#include "harness/subject.h"
#include "harness/wrappers/guess.h"
#include "machine/threads.h"

namespace warpwalk::harness::wrappers {

// What became of one block of memory.
struct Reach {
  int64_t size = 0;    // in bytes
  int64_t extent = 0;  // up to the last byte that was touched, which may lie outside it
  bool read = false;
  bool written = false;
  bool overwritten = false;  // by a plain store outside it
  bool copied = false;       // from
  bool copied_to = false;
  bool on_device = false;  // a kernel or a library's routine touched it
  std::string pointee;     // of the parameter by which a kernel took it, if one did
  std::string parameter;   // its name, if that was in the first launch
};

struct Reply {
  enum class Verdict : uint8_t {
    Declined,   // it threw, asserted, exited or returned before its work was done
    BadLaunch,  // the runtime refused its launch
    Accepted,
  };

  Verdict verdict = Verdict::Declined;
  // How far it came: the tests and the statements that it ran, and its looks at the tensors.
  std::array<uint64_t, 3> progress = {};
  lang::Pc site = 0;      // where it declined,
  uint32_t function = 0;  // and in which function
  Message why;
  std::optional<machine::Launch> launch;  // the first
  std::set<uint32_t> kernels;             // of all its launches

  std::vector<uint32_t> tensors;  // those that it looked at, the latest last
  std::vector<Slot> reads;        // likewise, for their dimensions
  // The dimensions that it asked for one by one, and the variables that took them, if any did.
  std::map<Slot, std::string> asked;
  // The tensors, then the plan's arrays, and then what the wrapper allocated.
  std::vector<Reach> reaches;

  [[nodiscard]] bool accepted() const { return verdict == Verdict::Accepted; }
  // Between two tests, the way to a complaint may be longer than the way on to the next one.
  [[nodiscard]] bool is_past(const Reply& other) const {
    const bool by_place = progress[0] == other.progress[0] && function == other.function;
    return by_place && site != other.site ? site > other.site : progress > other.progress;
  }
  [[nodiscard]] uint64_t blocks() const { return launch ? launch->grid.volume() : 0; }
};

class Probe {
 public:
  enum class Until : uint8_t { FirstLaunch, End };

  // The plan has a name for each tensor among its call's arguments, and makes all the others.
  Probe(const Subject& subject, const Plan& plan, const std::vector<TensorParameter>& tensors);

  [[nodiscard]] const lang::Compilation& compilation() const { return compilation_; }
  // Once its allowance is spent, it declines everything.
  Reply ask(const Guess& guess, Until until = Until::FirstLaunch);

 private:
  lang::Compilation compilation_;
  uint64_t steps_left_;
};

}  // namespace warpwalk::harness::wrappers
