// Notes the words that a launch polls, so that it can be suspended while they stay as they are,
// and woken by a write to one of them. It listens only once the launch seems to wait.
#pragma once

#include <cstdint>
#include <map>

#include "machine/events.h"

namespace warpwalk::machine {

class PollWatch final : public Observer {
 public:
  void clear();
  // Whether one warp has kept reading a word that the launch left alone.
  [[nodiscard]] bool saw_waiting() const;
  [[nodiscard]] bool may_have_polled(Address begin, uint64_t bytes) const;

  void on_access(const Access& access) override;

 private:
  struct Word {
    uint32_t width = 0;
    const Warp* first_reader = nullptr;
    uint64_t reads = 0;  // by that warp
    bool changed = false;
  };

  std::map<Address, Word> words_;
  bool overflowed_ = false;
};

}  // namespace warpwalk::machine
