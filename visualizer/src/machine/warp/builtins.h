// The built-in functions that concern a whole warp or block: barriers, shuffles, votes, atomics and
// fences. Each is a row of the table in builtins.cpp, and the rest of the program goes by its
// traits.
#pragma once

#include <cstdint>
#include <string_view>

namespace warpwalk::machine {

class WarpCall;

struct WarpBuiltin {
  // Who must have come to the call before it runs.
  enum class Meeting : uint8_t {
    None,
    Lanes,  // those that the mask in the first argument names
    Block,  // whose threads vote with the first argument, if there is one
  };
  enum Trait : uint8_t {
    kAtomic = 1,       // on the word that the first argument points to,
    kSwaps = 2,        // whose new value is not made from the old,
    kCompares = 4,     // which changes only if it holds the value expected,
    kKeepsBest = 8,    // or only if the operand beats it
    kMovesValue = 16,  // the second argument is only passed on, so it may be unwritten
    kCopiesAsync = 32,
    kGridWide = 128,  // a barrier that also waits for the other blocks
  };

  std::string_view name;
  Meeting meeting = Meeting::None;
  void (*run)(WarpCall& call) = nullptr;
  unsigned traits = 0;

  [[nodiscard]] bool has(Trait trait) const { return (traits & trait) != 0; }
};

const WarpBuiltin* find_warp_builtin(std::string_view name);  // null if there is none
// Whether a function is a built-in with this trait, or a form of one that adds to its name, as
// `atomicCAS_block` does.
bool has_trait(std::string_view function, WarpBuiltin::Trait trait);

}  // namespace warpwalk::machine
