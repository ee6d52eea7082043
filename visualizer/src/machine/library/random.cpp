// glibc's random sequences, so that a program prints here what it prints on Linux.
#include <array>

#include "machine/library/library.h"

namespace warpwalk::machine {

GlibcRandom::GlibcRandom(uint32_t seed) {
  constexpr int64_t kModulus = 2'147'483'647;
  int64_t word = seed == 0 ? 1 : static_cast<int32_t>(seed);
  for (uint32_t& value : values_) {
    value = static_cast<uint32_t>(word);
    word = ((word * 16'807 % kModulus) + kModulus) % kModulus;
  }
  for (size_t discarded = 0; discarded < 10 * values_.size(); ++discarded) next();
}

int32_t GlibcRandom::next() {
  uint32_t number = 0;
  fill({&number, 1});
  return static_cast<int32_t>(number);
}

void GlibcRandom::fill(std::span<uint32_t> numbers) {
  size_t front = front_;
  size_t rear = rear_;
  for (uint32_t& number : numbers) {
    number = (values_[front] += values_[rear]) >> 1U;
    if (++front == values_.size()) front = 0;
    if (++rear == values_.size()) rear = 0;
  }
  front_ = front;
  rear_ = rear;
}

namespace library {
namespace {

uint64_t next_48_bits(NativeCall& call) {
  uint64_t& state = call.library().generators.random48;
  state = ((state * 0x5DEECE66DU) + 0xBU) & ((uint64_t{1} << 48U) - 1);
  return state;
}

constexpr auto kRandomNatives = std::to_array<Native>({
    {"rand", [](NativeCall& c) { c.give(c.library().generators.random.next()); }},
    {"srand",
     [](NativeCall& c) { c.library().generators.random = GlibcRandom(c.get<uint32_t>(0)); }},
    {"drand48", [](NativeCall& c) { c.give(static_cast<double>(next_48_bits(c)) * 0x1p-48); }},
    {"lrand48", [](NativeCall& c) { c.give(next_48_bits(c) >> 17U); }},
    {"srand48",
     [](NativeCall& c) {
       c.library().generators.random48 = (uint64_t{c.get<uint32_t>(0)} << 16U) | 0x330EU;
     }},
});

}  // namespace

Table random_natives() { return kRandomNatives; }

}  // namespace library

bool is_draw(const Native& native) {
  return native.name == "rand" || native.name == "drand48" || native.name == "lrand48";
}

}  // namespace warpwalk::machine
