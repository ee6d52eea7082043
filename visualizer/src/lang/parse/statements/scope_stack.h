// A stack of the declarations in force, whose every past state can still be compared with another.
#pragma once

#include <cstdint>
#include <vector>

#include "lang/model/entities.h"

namespace warpwalk::lang::cxx {

class ScopeStack {
 public:
  using State = uint32_t;  // names the entry on top

  [[nodiscard]] State state() const { return top_; }
  [[nodiscard]] uint32_t depth() const { return entries_[top_].depth; }

  void push(const Variable* variable) {
    entries_.push_back({.variable = variable, .below = top_, .depth = depth() + 1});
    top_ = static_cast<State>(entries_.size() - 1);
  }
  void unwind(State state) {
    for (; top_ != state; top_ = entries_[top_].below)
      entries_[top_].end = static_cast<State>(entries_.size());
  }

  // Whether all that is in force in `part` is so in `whole` too.
  [[nodiscard]] bool holds(State whole, State part) const {
    return part <= whole && whole < entries_[part].end;
  }
  // If it is not: the earliest declaration that `whole` lacks.
  [[nodiscard]] const Variable* first_lacking(State whole, State part) const {
    while (!holds(whole, entries_[part].below)) part = entries_[part].below;
    return entries_[part].variable;
  }

 private:
  struct Entry {
    const Variable* variable = nullptr;
    State below = 0;
    uint32_t depth = 0;
    State end = UINT32_MAX;  // the first entry made after this one was popped
  };

  std::vector<Entry> entries_{Entry{}};
  State top_ = 0;
};

}  // namespace warpwalk::lang::cxx
