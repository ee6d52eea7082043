// Moves a scalar for each lane between memory and a register, once every address has been checked.
#pragma once

#include <cstdint>

#include "machine/alu.h"
#include "machine/events.h"
#include "machine/quads.h"
#include "machine/raw.h"

namespace warpwalk::machine {

// Whether all lanes may touch the allocation like this, so that only their offsets need checking.
inline bool is_open_to(const Allocation* allocation, AccessKind kind) {
  return allocation != nullptr && allocation->live && allocation->expired == 0 &&
         device_can_touch(allocation->space) &&
         (kind == AccessKind::Load || !is_read_only(allocation->space));
}

// Reads for every lane, which is cheaper than asking which are active. `quad_stride` is as a
// Pattern has it.
template <class Offset>
[[gnu::always_inline]] inline void gather(const uint8_t* bytes, const PerLane<Offset>& offsets,
                                          uint32_t quad_stride, lang::Scalar type,
                                          const Active<kWarpSize>& active, Value& dst) {
  Value some;
  Value& into = active.bits == kAllLanes ? dst : some;
  if (lang::size_of(type) != 4) {
    for (uint32_t lane = 0; lane < kWarpSize; ++lane)
      into.set(lane, read_scalar(bytes + offsets[lane], type));
  } else if (quad_stride == 4) {
    for_each_quad(
        [&](uint32_t lane) { write_as(&into.low[lane], read_as<Quad>(bytes + offsets[lane])); });
  } else if (quad_stride == 0) {
    for_each_quad([&](uint32_t lane) {
      write_as(&into.low[lane], Quad{} + read_as<uint32_t>(bytes + offsets[lane]));
    });
  } else {
    for_each_quad([&](uint32_t lane) {
      const auto word = [&](uint32_t next) {
        return read_as<uint32_t>(bytes + offsets[lane + next]);
      };
      write_as(&into.low[lane], Quad{word(0), word(1), word(2), word(3)});
    });
  }
  if (active.bits != kAllLanes) active.blend(dst, some, lang::size_of(type) == 8);
}

// Returns whether any byte changed.
template <class T>
bool scatter(uint8_t* bytes, const PerLane<uint32_t>& offsets, LaneMask lanes, const Value& value) {
  T differences = 0;
  for_each_lane(lanes, [&](uint32_t lane) {
    const auto bits = static_cast<T>(sizeof(T) == 8 ? value.get<uint64_t>(lane) : value.low[lane]);
    differences |= read_as<T>(bytes + offsets[lane]) ^ bits;
    write_as(bytes + offsets[lane], bits);
  });
  return differences != 0;
}

inline bool scatter(uint8_t* bytes, const PerLane<uint32_t>& offsets, LaneMask lanes,
                    const Value& value, uint32_t width) {
  if (width == 4) return scatter<uint32_t>(bytes, offsets, lanes, value);
  if (width == 8) return scatter<uint64_t>(bytes, offsets, lanes, value);
  if (width == 2) return scatter<uint16_t>(bytes, offsets, lanes, value);
  return scatter<uint8_t>(bytes, offsets, lanes, value);
}

// For all the lanes, where each four of them store words that follow on.
inline bool scatter_quads(uint8_t* bytes, const PerLane<uint32_t>& offsets, const Value& value) {
  Quad differences{};
  for_each_quad([&](uint32_t lane) {
    const auto quad = read_as<Quad>(&value.low[lane]);
    differences |= read_as<Quad>(bytes + offsets[lane]) ^ quad;
    write_as(bytes + offsets[lane], quad);
  });
  return any_of(differences);
}

}  // namespace warpwalk::machine
