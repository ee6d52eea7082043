// The volatile words that someone has waited on. They are flags, and the accesses to a flag are
// unordered on purpose.
#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "analysis/races/ordering.h"
#include "analysis/races/word.h"

namespace warpwalk::analysis {

class Polls {
 public:
  explicit Polls(const Ordering& ordering) : ordering_(ordering) {}

  // With `idle`, the host has waited for every earlier launch.
  void begin_launch(bool idle);
  void begin_block(const machine::Block& block);
  void poll(const Word& word, bool spins);

  [[nodiscard]] bool is_polled(const Word& word) const;  // by anyone
  [[nodiscard]] bool is_spun_on(const Word& word) const;
  [[nodiscard]] bool any_by_host() const;
  // By this warp or the host, or by this block before a barrier.
  [[nodiscard]] bool has_polled(const Word& word) const;

  // A write changes a word. If its warp has just tested the word, that claims it, as a lock is
  // taken. Returns the last claim that made the same `change`, if the first one made it too.
  std::optional<Epoch> claim(const Word& word, uint64_t change, Epoch write);
  // An atomic tests and sets the word in one step, so any other test of it is only a hint.
  void guard(const Word& word);

  // A block's latest loop ended on this write. What its thread wrote besides is data.
  void await(const machine::Block& block, Epoch write) { awaited_[block.slot] = write; }
  [[nodiscard]] bool is_by_awaited_thread(const machine::Block& block, Epoch write) const;

 private:
  struct Record {
    bool spun_on = false;
    bool guarded = false;
    uint32_t warps = 0;    // of one block: those that have polled it,
    uint32_t testing = 0;  // and have not stored to it since
    Time first_poll = 0;
    uint64_t first_change = 0;
    Epoch last_claim;
  };
  using Records = std::unordered_map<lang::Address, Record>;

  // Indices into `views_`. Shared memory is the block's own, so for it the two are the same.
  static size_t own_view(const Word& word);
  static size_t common_view(const Word& word);
  [[nodiscard]] const Record* find(size_t view, const Word& word) const;
  Record& record(size_t view, const Word& word);
  [[nodiscard]] bool is_full() const;

  const Ordering& ordering_;
  std::vector<Records> views_;  // everyone's, the host's, and then each slot's
  std::vector<Epoch> awaited_;  // by slot
};

}  // namespace warpwalk::analysis
