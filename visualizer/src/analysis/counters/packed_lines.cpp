// A packed line is a mask of its words that are not zero, and then those words, all as varints.
#include <array>
#include <bit>
#include <string_view>
#include <utility>

#include "analysis/counters/counters.h"

namespace warpwalk::analysis {
namespace {

using LineWords = std::array<uint64_t, sizeof(LineCounters) / sizeof(uint64_t)>;
static_assert(std::tuple_size_v<LineWords> <= 64, "the mask has a bit for each word");

void put_varint(std::string& bytes, uint64_t number) {
  for (; number >= 0x80; number >>= 7) bytes += static_cast<char>(number | 0x80);
  bytes += static_cast<char>(number);
}

uint64_t take_varint(std::string_view& bytes) {
  uint64_t number = 0;
  for (uint32_t shift = 0;; shift += 7) {
    const auto byte = static_cast<uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    number |= uint64_t{byte & 0x7FU} << shift;
    if (byte < 0x80) return number;
  }
}

}  // namespace

PackedLines::PackedLines(const std::vector<LineCounters>& lines) {
  std::string bytes;
  for (const LineCounters& line : lines) {
    const auto words = std::bit_cast<LineWords>(line);
    uint64_t mask = 0;
    for (size_t i = 0; i < words.size(); ++i) mask |= words[i] != 0 ? uint64_t{1} << i : 0;
    put_varint(bytes, mask);
    for (; mask != 0; mask &= mask - 1) put_varint(bytes, words[std::countr_zero(mask)]);
  }
  bytes.shrink_to_fit();
  packed_ = std::make_shared<const std::string>(std::move(bytes));
}

PackedLines::Iterator& PackedLines::Iterator::operator++() {
  done_ = rest_.empty();
  if (done_) return *this;
  LineWords words{};
  for (uint64_t mask = take_varint(rest_); mask != 0; mask &= mask - 1) {
    words[std::countr_zero(mask)] = take_varint(rest_);
  }
  line_ = std::bit_cast<LineCounters>(words);
  return *this;
}

}  // namespace warpwalk::analysis
