// Arithmetic on all the lanes of a register at once: 32 for a warp, one for the host.
#pragma once

#include <array>
#include <cstdint>

#include "lang/bytecode.h"
#include "machine/quads.h"
#include "machine/raw.h"
#include "machine/registers.h"

namespace warpwalk::machine {

inline constexpr PerLane<uint32_t> kLaneBits = [] {
  PerLane<uint32_t> bits{};
  for (uint32_t lane = 0; lane < kWarpSize; ++lane) bits[lane] = 1U << lane;
  return bits;
}();

// The active lanes, both as bits and as words that vector code can select with.
template <uint32_t Lanes>
struct Active {
  std::array<uint32_t, Lanes> words{};
  LaneMask bits = 0;

  explicit Active(LaneMask lanes = 1) { assign(lanes); }
  void assign(LaneMask lanes) {
    bits = lanes;
    for (uint32_t lane = 0; lane < Lanes; ++lane) {
      words[lane] = (lanes & kLaneBits[lane]) != 0 ? UINT32_MAX : 0;
    }
  }

  // For a register's marks. The host has no other lane to spare, so there it is a constant.
  [[nodiscard]] LaneMask mask() const { return Lanes == 1 ? kAllLanes : bits; }

  // Spelt out in vectors: left to itself the compiler calls memcpy, which is slow in WebAssembly.
  [[gnu::always_inline]] void blend(std::array<uint32_t, Lanes>& into,
                                    const std::array<uint32_t, Lanes>& from) const {
    if constexpr (Lanes == 1) {
      into = from;
    } else if (bits == kAllLanes) {
      for_each_quad([&](uint32_t lane) { write_as(&into[lane], read_as<Quad>(&from[lane])); });
    } else {
      for_each_quad([&](uint32_t lane) {
        const auto chosen = read_as<Quad>(&words[lane]);
        write_as(&into[lane],
                 (read_as<Quad>(&from[lane]) & chosen) | (read_as<Quad>(&into[lane]) & ~chosen));
      });
    }
  }

  // The host always writes both halves at once: a CPU stalls on reading 8 bytes that came in two.
  void blend(Halves<Lanes>& into, const Halves<Lanes>& from, bool wide) const {
    if constexpr (Lanes == 1) {
      into = from;
    } else {
      blend(into.low, from.low);
      if (wide) blend(into.high, from.high);
    }
  }

  [[nodiscard]] bool any_reaches(const std::array<uint32_t, Lanes>& values, uint32_t bound) const {
    if constexpr (Lanes == 1) {
      return values[0] >= bound;
    } else {
      Quad found{};
      for_each_quad([&](uint32_t lane) {
        found |= (read_as<Quad>(&values[lane]) >= bound) & read_as<Quad>(&words[lane]);
      });
      return any_of(found);
    }
  }
};

// Carries out one instruction for the active lanes. For a Branch it writes nothing and returns
// the lanes for which the relation holds. Otherwise it returns the lanes whose result is
// undefined, or on the device a NaN or an infinity. If there are any it writes nothing: the caller,
// who can still read the operands, reports them and then runs the unchecked twin.
template <uint32_t Lanes>
using Operation = LaneMask (*)(Halves<Lanes>& dst, const Halves<Lanes>& a, const Halves<Lanes>& b,
                               const Active<Lanes>& active, uint32_t imm);

// Calls `visit` with a value of the type that holds this scalar in a register.
template <class Visit>
auto with_register_type(lang::Scalar type, Visit visit) {
  switch (type) {
    case lang::Scalar::U32:
      return visit(uint32_t{});
    case lang::Scalar::F32:
      return visit(float{});
    case lang::Scalar::I64:
      return visit(int64_t{});
    case lang::Scalar::U64:
      return visit(uint64_t{});
    case lang::Scalar::F64:
      return visit(double{});
    default:
      return visit(int32_t{});
  }
}

// Null for an instruction that is not arithmetic.
template <uint32_t Lanes>
Operation<Lanes> select_operation(const lang::Instruction& instruction, bool checked);

extern template Operation<1> select_operation<1>(const lang::Instruction&, bool);
extern template Operation<kWarpSize> select_operation<kWarpSize>(const lang::Instruction&, bool);

}  // namespace warpwalk::machine
