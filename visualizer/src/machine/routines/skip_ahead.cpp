// Skips a generator of random numbers ahead. Its step is a linear map, so that n steps are the
// map's powers of two that make up n, and each of those is the square of the one before.
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "machine/routines/routines.h"
#include "machine/routines/xorwow.h"

namespace warpwalk::machine::routines {
namespace {

// Xorshift's step is a map over GF(2), which is kept as the image of each group of four.
struct XorwowJump {
  using State = Xorshift;
  static constexpr size_t kGroupsInWord = 8;

  // Twice `half`, or one step.
  explicit XorwowJump(const XorwowJump* half) {
    for (size_t group = 0; group < images.size(); ++group) {
      for (uint32_t bits = 0; bits < images[group].size(); ++bits) {
        State state{};
        state[group / kGroupsInWord] = bits << (4 * (group % kGroupsInWord));
        images[group][bits] = half != nullptr ? (*half)((*half)(state)) : step(state);
      }
    }
  }
  State operator()(const State& state) const {
    State sum{};
    for (size_t group = 0; group < images.size(); ++group) {
      const State& image =
          images[group][state[group / kGroupsInWord] >> (4 * (group % kGroupsInWord)) & 15U];
#pragma GCC unroll 5
      for (size_t word = 0; word < sum.size(); ++word) sum[word] ^= image[word];
    }
    return sum;
  }

  std::array<std::array<State, 16>, 5 * kGroupsInWord> images{};
};

// L'Ecuyer's MRG32k3a: two recurrences of three words, each with a modulus of its own.
struct MrgJump {
  using State = std::array<uint32_t, 6>;
  static constexpr uint32_t kFirst = 4'294'967'087;
  static constexpr uint32_t kSecond = 4'294'944'443;

  explicit MrgJump(const MrgJump* half) {
    if (half == nullptr) return;
    for (size_t i = 0; i < columns.size(); ++i) columns[i] = (*half)(half->columns[i]);
  }
  State operator()(const State& state) const {
    State next{};
    for (size_t row = 0; row < columns.size(); ++row) {
      uint64_t first = 0;
      uint64_t second = 0;
      for (size_t i = 0; i < columns.size(); ++i) {
        first += uint64_t{columns[i][row]} * state[i] % kFirst;
        second += uint64_t{columns[i][3 + row]} * state[3 + i] % kSecond;
      }
      next[row] = static_cast<uint32_t>(first % kFirst);
      next[3 + row] = static_cast<uint32_t>(second % kSecond);
    }
    return next;
  }

  // Of both matrices, one above the other.
  std::array<State, 3> columns{{{0, 0, kFirst - 810'728, 0, 0, kSecond - 1'370'589},
                                {1, 0, 1'403'580, 1, 0, 0},
                                {0, 1, 0, 0, 1, 527'612}}};
};

// (state, count, shift): goes on by count * 2^shift steps.
template <class Jump>
void skip_ahead(NativeCall& call) {
  constexpr uint64_t kStepsPerJump = 4;
  static std::vector<Jump> powers;
  auto state = call.load<typename Jump::State>(call.get<Address>(0));
  if (!state) return;
  for (auto count = call.get<uint64_t>(1); count != 0; count &= count - 1) {
    const size_t power = call.get<uint8_t>(2) + std::countr_zero(count);
    while (powers.size() <= power)
      powers.push_back(Jump(powers.empty() ? nullptr : &powers.back()));
    state = powers[power](*state);
    call.spend(kStepsPerJump);
  }
  call.store(call.get<Address>(0), *state);
}

}  // namespace

void skip_xorwow(NativeCall& call) { skip_ahead<XorwowJump>(call); }
void skip_mrg(NativeCall& call) { skip_ahead<MrgJump>(call); }

}  // namespace warpwalk::machine::routines
