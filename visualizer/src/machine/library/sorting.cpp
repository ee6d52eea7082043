// The radix sort that Thrust and CUB use for plain numbers. Kernels bring the keys here and take
// them away again, so the checks see every access to the learner's memory.
#include <algorithm>
#include <array>
#include <numeric>
#include <utility>
#include <vector>

#include "machine/library/library.h"
#include "machine/raw.h"
#include "machine/world.h"

namespace warpwalk::machine::library {
namespace {

struct RadixOrder {
  lang::Scalar type;
  bool descending;

  // An unsigned number that orders as the key does. The two zeros are equal, and a NaN goes beyond
  // the infinity of its own sign.
  [[nodiscard]] uint64_t radix_of(uint64_t bits) const {
    const uint64_t sign = uint64_t{1} << (8 * lang::size_of(type) - 1);
    if (lang::is_float(type)) {
      bits = bits > sign ? ~bits : bits | sign;
    } else if (lang::is_signed(type)) {
      bits ^= sign;
    }
    return descending ? ~bits : bits;
  }
};

struct SortedItems {
  std::vector<uint8_t> keys;
  std::vector<uint32_t> places;  // where each key began, if that is wanted
};

// One stable pass, by the bits of the radix that `mask` keeps after a shift.
void sort_by_digit(const SortedItems& from, SortedItems& to, RadixOrder order, int shift,
                   uint32_t mask) {
  const uint32_t width = lang::size_of(order.type);
  const size_t count = from.keys.size() / width;
  const auto key_at = [keys = from.keys.data(), width](size_t i) {
    return read_bits(keys + i * width, width);
  };
  std::array<size_t, 256> next{};
  for (size_t i = 0; i < count; ++i) ++next[order.radix_of(key_at(i)) >> shift & mask];
  std::exclusive_scan(next.begin(), next.end(), next.begin(), size_t{0});
  for (size_t i = 0; i < count; ++i) {
    const uint64_t key = key_at(i);
    const size_t place = next[order.radix_of(key) >> shift & mask]++;
    write_bits(&to.keys[place * width], width, key);
    if (!from.places.empty()) to.places[place] = from.places[i];
  }
}

// (places or null, count, first bit, end bit, descending, keys)
void radix_sort(NativeCall& call) {
  const auto& types = call.program().types;
  const RadixOrder order{types[types[call.argument(5).type].element].scalar, call.get<bool>(4)};
  const auto places = call.get<Address>(0);
  const auto keys = call.get<Address>(5);
  const auto count = call.get<uint64_t>(1);
  const uint32_t width = lang::size_of(order.type);
  // Storage that is too small has drawn its finding when the keys were brought.
  const Allocation* storage = call.find(keys);
  if (storage == nullptr || !storage->holds(lang::offset_of(keys), count * width)) return;

  SortedItems items{std::vector<uint8_t>(count * width),
                    std::vector<uint32_t>(places != 0 ? count : 0)};
  std::iota(items.places.begin(), items.places.end(), 0);
  if (!call.read(keys, items.keys)) return;
  SortedItems spare = items;
  const int end = std::min(call.get<int>(3), static_cast<int>(8 * width));
  for (int bit = std::max(call.get<int>(2), 0); bit < end; bit += 8) {
    sort_by_digit(items, spare, order, bit, (1U << std::min(8, end - bit)) - 1);
    std::swap(items, spare);
    call.spend(count);
  }
  call.write(keys, items.keys);
  call.write(places, {reinterpret_cast<const uint8_t*>(items.places.data()),
                      items.places.size() * sizeof(uint32_t)});
}

constexpr auto kSortingNatives = std::to_array<Native>({{"__radix_sort", radix_sort}});

}  // namespace

Table sorting_natives() { return kSortingNatives; }

}  // namespace warpwalk::machine::library
