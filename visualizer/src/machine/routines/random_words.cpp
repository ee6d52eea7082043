// Makes the random words of cuRAND's host API in bulk. prelude/curand/ordering.h says which.
#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "machine/routines/routines.h"
#include "machine/routines/xorwow.h"

namespace warpwalk::machine::routines {
namespace {

// The prelude's `curandStateXORWOW`.
struct XorwowLane {
  uint32_t counter = 0;
  Xorshift words{};
  std::array<uint32_t, 6> spares{};
};

template <class T>
std::span<uint8_t> bytes_of(std::vector<T>& values) {
  return {reinterpret_cast<uint8_t*>(values.data()), values.size() * sizeof(T)};
}

}  // namespace

// (out, lanes, how many there are, the first, turns, words a turn)
void turn_xorwow(NativeCall& call) {
  constexpr uint32_t kWeyl = 362'437;
  const auto width = call.get<uint32_t>(2);
  auto first = call.get<uint32_t>(3);
  std::vector<uint32_t> out;
  for (auto turns = call.get<uint32_t>(4); turns > 0; first = 0) {
    std::vector<XorwowLane> lanes(std::min(turns, width - first));
    const Address at = call.get<Address>(1) + first * sizeof(XorwowLane);
    call.read(at, bytes_of(lanes));
    for (XorwowLane& lane : lanes) {
      for (auto count = call.get<uint32_t>(5); count > 0; --count) {
        lane.words = step(lane.words);
        lane.counter += kWeyl;
        out.push_back(lane.words.back() + lane.counter);
      }
    }
    call.write(at, bytes_of(lanes));
    turns -= lanes.size();
  }
  call.write(call.get<Address>(0), bytes_of(out));
}

// (out, key, subsequence, first block, blocks)
void encipher_philox(NativeCall& call) {
  constexpr uint32_t kRounds = 10;
  const auto low = [](uint64_t both) { return static_cast<uint32_t>(both); };
  const auto high = [](uint64_t both) { return static_cast<uint32_t>(both >> 32U); };
  const auto key = call.get<uint64_t>(1);
  const auto subsequence = call.get<uint64_t>(2);
  for (uint32_t index = 0; index < call.get<uint32_t>(4); ++index) {
    const uint64_t block = call.get<uint64_t>(3) + index;
    std::array words{low(block), high(block), low(subsequence), high(subsequence)};
    for (uint32_t round = 0; round < kRounds; ++round) {
      const uint64_t first = 0xD251'1F53ULL * words[0];
      const uint64_t second = 0xCD9E'8D57ULL * words[2];
      words = {high(second) ^ words[1] ^ (low(key) + round * 0x9E37'79B9U), low(second),
               high(first) ^ words[3] ^ (high(key) + round * 0xBB67'AE85U), low(first)};
    }
    call.store(call.get<Address>(0) + index * sizeof words, words);
  }
}

}  // namespace warpwalk::machine::routines
