#include "machine/warp/memory_unit.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "machine/raw.h"

namespace warpwalk::machine {
namespace {

using lang::Scalar;

constexpr uint32_t kWidestAccess = 16;
constexpr uint64_t kStepsPerRequest = 3 * kWarpSteps;

// Reads for every lane, which is cheaper than asking which are active.
void gather(const uint8_t* bytes, const PerLane<uint32_t>& offsets, Scalar type, Value& into) {
  if (lang::size_of(type) == 4) {
    for (uint32_t lane = 0; lane < kWarpSize; ++lane) {
      into.low[lane] = read_as<uint32_t>(bytes + offsets[lane]);
    }
    return;
  }
  for (uint32_t lane = 0; lane < kWarpSize; ++lane) {
    into.set(lane, read_scalar(bytes + offsets[lane], type));
  }
}

}  // namespace

// An access is aligned, so it lies in one page.
void MemoryUnit::page_in(const Request& request, const Part& part) {
  world_.here = request.actor.site;
  Allocation& allocation = *part.allocation;
  for (const uint32_t offset : part.offsets) {
    if (!allocation.contents.is_resident(offset)) world_.memory.touch(allocation, offset, 1);
  }
}

// The usual request: every lane is inside one allocation.
inline bool MemoryUnit::resolve_at_once(const Request& request, const Value& pointer,
                                        uint32_t offset, uint32_t width, AccessKind kind,
                                        Part& part) {
  const uint32_t first = first_lane(request.actor.lanes);
  Allocation* allocation = world_.memory.find(pointer.get<Address>(first));
  if (allocation == nullptr || !allocation->live || allocation->expired != 0 ||
      !device_can_touch(allocation->space) ||
      (kind != AccessKind::Load && is_read_only(allocation->space)) ||
      allocation->size < uint64_t{offset} + width) {
    return false;
  }
  const auto high = static_cast<uint32_t>(allocation->address() >> 32);
  const auto last = static_cast<uint32_t>(
      std::min(allocation->size - offset - width, uint64_t{UINT32_MAX} - offset));
  const uint32_t spare = pointer.low[first];
  uint32_t wrong = 0;
  for (uint32_t lane = 0; lane < kWarpSize; ++lane) {
    const uint32_t active = request.active.words[lane];
    const uint32_t low = (pointer.low[lane] & active) | (spare & ~active);
    part.offsets[lane] = low + offset;
    wrong |= ((pointer.high[lane] ^ high) & active) | (std::max(low, last) ^ last) |
             ((low + offset) & (width - 1));
  }
  part.allocation = allocation;
  part.lanes = request.actor.lanes;
  if (wrong == 0 && !allocation->contents.ready) page_in(request, part);
  return wrong == 0;
}

// Deals with the lanes that point into the same allocation as the first, and returns them.
LaneMask MemoryUnit::resolve_some(const Request& request, LaneMask lanes, const Value& pointer,
                                  uint32_t offset, uint32_t width, AccessKind kind, Part& part) {
  using Kind = MemoryFault::Kind;
  const auto address_of_lane = [&](uint32_t lane) { return pointer.get<Address>(lane) + offset; };
  Allocation* allocation = world_.memory.find(address_of_lane(first_lane(lanes)));
  std::array<LaneMask, static_cast<size_t>(Kind::ReadOnly) + 1> faulty{};
  LaneMask handled = 0;
  part.allocation = allocation;
  part.lanes = 0;
  for_each_lane(lanes, [&](uint32_t lane) {
    const Address address = address_of_lane(lane);
    if (world_.memory.find(address) != allocation) return;
    handled |= 1U << lane;
    auto wrong = find_fault(allocation, address, width, kind, true);
    if (!wrong && has_lane(allocation->expired, lane)) wrong = Kind::Freed;
    if (!wrong && address % width != 0) wrong = Kind::Misaligned;
    if (wrong) {
      faulty[static_cast<size_t>(*wrong)] |= 1U << lane;
      return;
    }
    world_.memory.touch(*allocation, lang::offset_of(address), width);
    const auto start = static_cast<uint32_t>(lang::offset_of(address));
    if (part.lanes == 0) part.offsets.fill(start);
    part.offsets[lane] = start;
    part.lanes |= 1U << lane;
  });
  for (size_t wrong = 0; wrong < faulty.size(); ++wrong) {
    if (faulty[wrong] == 0) continue;
    MemoryFault fault{.kind = static_cast<Kind>(wrong),
                      .actor = {request.actor.warp, faulty[wrong], request.actor.site},
                      .access = kind,
                      .address = address_of_lane(first_lane(faulty[wrong])),
                      .bytes = width,
                      .allocation = allocation};
    for_each_lane(faulty[wrong],
                  [&](uint32_t lane) { fault.addresses[lane] = address_of_lane(lane); });
    world_.fault(fault);
  }
  return handled;
}

template <class Visit>
inline void MemoryUnit::for_each_part(const Request& request, const WarpRegister& pointer,
                                      uint32_t offset, uint32_t width, AccessKind kind,
                                      Visit visit) {
  world_.steps += kStepsPerRequest;
  LaneMask lanes = request.actor.lanes;
  if (const LaneMask tainted = pointer.tainted & lanes) [[unlikely]] {
    world_.report_taint({request.actor.warp, tainted, request.actor.site}, TaintedUse::Use::Address,
                        pointer.taint, world_.program.origins[request.pc].array);
  }
  Part part;
  if (resolve_at_once(request, pointer.value, offset, width, kind, part)) [[likely]] {
    visit(part);
    return;
  }
  world_.here = request.actor.site;
  while (lanes != 0) {
    lanes &= ~resolve_some(request, lanes, pointer.value, offset, width, kind, part);
    if (part.lanes == 0) continue;
    visit(part);
    part.continues = true;
  }
}

// Afterwards the part's offsets index the allocation's contents, where lanes' locals lie side by
// side.
inline void MemoryUnit::announce(const Request& request, Part& part, uint32_t width,
                                 AccessKind kind, const Value* stored) const {
  const Allocation& allocation = *part.allocation;
  world_.announce_access({{request.actor.warp, part.lanes, request.actor.site},
                          kind,
                          width,
                          request.is_volatile,
                          part.continues,
                          &allocation,
                          part.offsets,
                          stored,
                          request.pc,
                          part.idle});
  if (allocation.space != Space::Local) return;
  for (uint32_t lane = 0; lane < kWarpSize; ++lane) {
    part.offsets[lane] += lane * static_cast<uint32_t>(allocation.size);
  }
}

LaneMask MemoryUnit::find_tainted(const Request& request, const Part& part, const Value& pointer,
                                  uint32_t offset, uint32_t width, uint32_t& taint) {
  const ByteStates& states = part.allocation->contents.states;
  LaneMask tainted = 0;
  for (uint32_t lane = 0; lane < kWarpSize; ++lane) {
    tainted |= states.tainted(part.offsets[lane], width) != 0 ? kLaneBits[lane] : 0;
  }
  tainted &= part.lanes;
  if (tainted == 0) return 0;
  const uint32_t lane = first_lane(tainted);
  const bool absent = states.absent(part.offsets[lane], width) != 0;
  Taint load{request.actor.site, pointer.get<Address>(lane) + offset};
  for_each_lane(tainted, [&](uint32_t each) {
    if (states.any_written(part.offsets[each], width)) load.partly |= 1U << each;
  });
  taint = world_.taints.loaded_at(load, absent ? ByteState::Absent : ByteState::Unwritten);
  return tainted;
}

void MemoryUnit::load(const Request& request, WarpRegister& dst, const WarpRegister& pointer,
                      uint32_t offset, Scalar type) {
  const uint32_t width = lang::size_of(type);
  Value loaded;
  LaneMask served = 0;
  LaneMask tainted = 0;
  for_each_part(request, pointer, offset, width, AccessKind::Load, [&](Part& part) {
    announce(request, part, width, AccessKind::Load, nullptr);
    const Contents& contents = part.allocation->contents;
    if (served == 0) {
      gather(contents.bytes.data(), part.offsets, type, loaded);
    } else {
      for_each_lane(part.lanes, [&](uint32_t lane) {
        loaded.set(lane, read_scalar(&contents.bytes[part.offsets[lane]], type));
      });
    }
    served |= part.lanes;
    if (contents.tainted != 0) {
      uint32_t taint = 0;
      const LaneMask found = find_tainted(request, part, pointer.value, offset, width, taint);
      if (found != 0) dst.taint = taint;
      tainted |= found;
    }
  });
  for_each_lane(request.actor.lanes & ~served,
                [&](uint32_t lane) { loaded.set<uint64_t>(lane, 0); });
  request.active.blend(dst.value, loaded, width == 8);
  dst.tainted = (dst.tainted & ~request.actor.lanes) | tainted;
}

void MemoryUnit::report_stored_result(const Request& request, LaneMask lanes, uint32_t taint) {
  world_.report_taint({request.actor.warp, lanes, request.actor.site}, TaintedUse::Use::Store,
                      taint, world_.program.origins[request.pc].b);
}

void MemoryUnit::announce_tainted_store(const Request& request, const Part& part, LaneMask lanes,
                                        uint32_t width, const Taint& taint) {
  TaintedStore store{
      {request.actor.warp, lanes, request.actor.site}, part.allocation, UINT64_MAX, 0, taint};
  for_each_lane(lanes, [&](uint32_t lane) {
    const uint64_t offset = part.offsets[lane] % part.allocation->size;  // within a lane's local
    store.begin = std::min(store.begin, offset);
    store.end = std::max(store.end, offset + width);
  });
  world_.announce(&Observer::on_tainted_store, store);
}

void MemoryUnit::store(const Request& request, const WarpRegister& pointer, uint32_t offset,
                       const WarpRegister& value, Scalar type) {
  const uint32_t width = lang::size_of(type);
  for_each_part(request, pointer, offset, width, AccessKind::Store, [&](Part& part) {
    announce(request, part, width, AccessKind::Store, &value.value);
    Contents& contents = part.allocation->contents;
    uint64_t differences = 0;
    for_each_lane(part.lanes, [&, bytes = contents.bytes.data()](uint32_t lane) {
      uint8_t* place = bytes + part.offsets[lane];
      const uint64_t before = read_bits(place, width);
      write_bits(place, width, value.value.get<uint64_t>(lane));
      differences |= before ^ read_bits(place, width);
    });
    if (differences != 0) ++world_.changes;

    LaneMask tainted = world_.taints.spoiling(value.tainted & part.lanes, value.taint);
    if (tainted != 0 && Taints::is_used_by_store(value.taint, part.allocation->space)) {
      report_stored_result(request, std::exchange(tainted, 0), value.taint);
    } else if (tainted != 0 && !Taints::is_absent(value.taint)) {
      announce_tainted_store(request, part, tainted, width, world_.taints[value.taint]);
    }
    for_each_lane(tainted, [&](uint32_t lane) {
      contents.set_state(part.offsets[lane], width, Taints::state_of(value.taint));
    });
    if (contents.tainted == 0) return;
    for_each_lane(part.lanes & ~tainted,
                  [&](uint32_t lane) { mark_written(contents, part.offsets[lane], width); });
  });
}

void MemoryUnit::copy(const Request& request, const WarpRegister& to, const WarpRegister* from,
                      uint32_t bytes, uint32_t alignment) {
  struct Piece {
    std::array<uint8_t, kWidestAccess> bytes;
    std::array<ByteState, kWidestAccess> states;
  };
  const uint32_t width = 1U << std::countr_zero(bytes | alignment | kWidestAccess);
  for (uint32_t offset = 0; offset < bytes; offset += width) {
    PerLane<Piece> pieces{};
    LaneMask tainted = 0;
    LaneMask unwritten = 0;  // in every byte, unlike a piece with padding
    const auto read = [&](Part& part) {
      announce(request, part, width, AccessKind::Load, nullptr);
      const Contents& contents = part.allocation->contents;
      for_each_lane(part.lanes, [&](uint32_t lane) {
        std::memcpy(pieces[lane].bytes.data(), &contents.bytes[part.offsets[lane]], width);
        if (contents.written(part.offsets[lane], width)) return;
        for (uint32_t byte = 0; byte < width; ++byte)
          pieces[lane].states[byte] = contents.states[part.offsets[lane] + byte];
        tainted |= 1U << lane;
        if (!contents.states.any_written(part.offsets[lane], width)) unwritten |= 1U << lane;
      });
    };
    if (from != nullptr) for_each_part(request, *from, offset, width, AccessKind::Load, read);

    std::array<Value, 2> stored;
    for (uint32_t lane = 0; lane < kWarpSize; ++lane) {
      stored[0].set(lane, read_as<uint64_t>(&pieces[lane].bytes[0]));
      stored[1].set(lane, read_as<uint64_t>(&pieces[lane].bytes[8]));
    }
    for_each_part(request, to, offset, width, AccessKind::Store, [&](Part& part) {
      announce(request, part, width, AccessKind::Store, stored.data());
      Contents& contents = part.allocation->contents;
      LaneMask absent = 0;
      for_each_lane(part.lanes, [&](uint32_t lane) {
        const uint32_t start = part.offsets[lane];
        if (std::memcmp(&contents.bytes[start], pieces[lane].bytes.data(), width) != 0)
          ++world_.changes;
        std::memcpy(&contents.bytes[start], pieces[lane].bytes.data(), width);
        contents.set_state(start, width, ByteState::Written);
        for (uint32_t byte = 0; has_lane(tainted, lane) && byte < width; ++byte) {
          const ByteState state = pieces[lane].states[byte];
          if (state == ByteState::Absent && part.allocation->space != Space::Local) {
            absent |= 1U << lane;
          } else {
            contents.set_state(start + byte, 1, state);
          }
        }
      });
      if (const LaneMask copied = unwritten & part.lanes & ~absent) {
        const Address source = from->value.get<Address>(first_lane(copied)) + offset;
        announce_tainted_store(request, part, copied, width, {request.actor.site, source});
      }
      if (absent != 0) report_stored_result(request, absent, Taints::absent_at(request.actor.site));
    });
  }
}

Value MemoryUnit::atomic(const Request& request, const AtomicOperation& operation,
                         const WarpRegister& pointer, const Value& operand, const Value& expected,
                         Scalar type) {
  const uint32_t width = lang::size_of(type);
  const uint64_t mask = width == 8 ? UINT64_MAX : UINT32_MAX;
  const uint64_t sign = lang::is_signed(type) ? mask / 2 + 1 : 0;
  const auto extended = [=](uint64_t bits) { return ((bits & mask) ^ sign) - sign; };
  Value old{};
  for_each_part(request, pointer, 0, width, AccessKind::Atomic, [&](Part& part) {
    Allocation& allocation = *part.allocation;
    if (allocation.space == Space::Local) {
      world_.fault({MemoryFault::Kind::WrongSpace,
                    {request.actor.warp, part.lanes, request.actor.site},
                    AccessKind::Atomic,
                    pointer.value.get<Address>(first_lane(part.lanes)),
                    width,
                    &allocation,
                    {}});
      return;
    }
    Contents& contents = allocation.contents;
    if (contents.tainted != 0 && operation.uses_old) {
      uint32_t taint = 0;
      if (const LaneMask tainted = find_tainted(request, part, pointer.value, 0, width, taint)) {
        world_.report_taint({request.actor.warp, tainted, request.actor.site},
                            TaintedUse::Use::Atomic, taint, {});
      }
    }
    Value stored{};
    LaneMask idle = 0;
    for_each_lane(part.lanes, [&](uint32_t lane) {
      uint8_t* place = &contents.bytes[part.offsets[lane]];
      const uint64_t before = read_bits(place, width);
      const uint64_t after = mask & operation.update({type, allocation.space, extended(before),
                                                      extended(operand.get<uint64_t>(lane)),
                                                      extended(expected.get<uint64_t>(lane))});
      old.set(lane, before);
      stored.set(lane, after);
      if (after == before) idle |= 1U << lane;
      write_bits(place, width, after);
      mark_written(contents, part.offsets[lane], width);
    });
    part.idle = idle;
    if (idle != part.lanes) ++world_.changes;
    announce(request, part, width, AccessKind::Atomic, &stored);
  });
  return old;
}

}  // namespace warpwalk::machine
