#include "machine/warp/memory_unit.h"

#include <algorithm>
#include <array>
#include <utility>

#include "machine/raw.h"
#include "machine/warp/gather.h"

namespace warpwalk::machine {
namespace {

using lang::Scalar;

constexpr uint32_t kWidestAccess = 16;

// The warps of a block read many rows, which is more than the processor follows by itself. The next
// block most likely reads on from the ends of the same rows.
void prefetch_beyond(const Contents& contents, uint64_t offset) {
  constexpr uint64_t kAhead = 128;
  if (offset + kAhead < contents.bytes.size()) __builtin_prefetch(&contents.bytes[offset + kAhead]);
}

}  // namespace

// An access is aligned, so it lies in one page.
[[gnu::noinline]] void MemoryUnit::page_in(const Request& request, const Part& part) {
  world_.here = request.actor.site;
  Allocation& allocation = *part.allocation;
  if (const Pattern* pattern = part.pattern;
      pattern != nullptr &&
      pattern->most - pattern->least < static_cast<int32_t>(Contents::kPageBytes) &&
      allocation.contents.is_resident(part.offsets[0] + pattern->least) &&
      allocation.contents.is_resident(part.offsets[0] + pattern->most)) {
    return;
  }
  for (const uint32_t offset : part.offsets) {
    if (!allocation.contents.is_resident(offset)) world_.memory.touch(allocation, offset, 1);
  }
}

// The usual request: its addresses follow a pattern, whose ends are inside one allocation.
[[gnu::always_inline]] inline bool MemoryUnit::resolve_shape(const Request& request,
                                                             const Shape& pointer, uint32_t offset,
                                                             uint32_t width, AccessKind kind,
                                                             Part& part) {
  if (!pointer.covers(request.actor.lanes)) return false;
  Allocation* allocation = world_.memory.find(pointer.first);
  if (!is_open_to(allocation, kind)) return false;
  const Pattern& pattern = *pointer.pattern;
  const int64_t first = lang::offset_of(pointer.first) + offset;
  const auto size = static_cast<int64_t>(std::min(allocation->size, Contents::kReach));
  if (first + pattern.least < 0 || first + pattern.most + width > size ||
      ((first | pattern.bits) & (width - 1)) != 0) {
    return false;
  }
  world_.steps += kStepsPerRequest;
  part.allocation = allocation;
  part.lanes = request.actor.lanes;
  part.pattern = &pattern;
  pattern.spell_out(static_cast<uint32_t>(first), part.offsets);
  if (!allocation->contents.ready) page_in(request, part);
  prefetch_beyond(allocation->contents, part.offsets[kWarpSize / 2 - 1]);
  prefetch_beyond(allocation->contents, part.offsets[kWarpSize - 1]);
  return true;
}

// The next most usual: every lane is inside one allocation.
inline bool MemoryUnit::resolve_at_once(const Request& request, const Value& pointer,
                                        uint32_t offset, uint32_t width, AccessKind kind,
                                        Part& part) {
  const uint32_t first = first_lane(request.actor.lanes);
  Allocation* allocation = world_.memory.find(pointer.get<Address>(first));
  if (!is_open_to(allocation, kind) || allocation->size < uint64_t{offset} + width) return false;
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

template <class Visit>
inline void MemoryUnit::for_each_part(const Request& request, const Frame& frame,
                                      lang::Operand pointer, uint32_t offset, uint32_t width,
                                      AccessKind kind, Visit visit) {
  Part part;
  if (resolve_shape(request, frame.shape(pointer), offset, width, kind, part)) return visit(part);
  for_each_part(request, frame.read(pointer), offset, width, kind, visit);
}

// Afterwards the part's offsets index the allocation's contents, where lanes' locals lie side by
// side.
[[gnu::always_inline]] inline void MemoryUnit::announce(const Request& request, Part& part,
                                                        uint32_t width, AccessKind kind,
                                                        const Value* stored) const {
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
                          part.idle,
                          part.pattern});
  if (allocation.space != Space::Local) return;
  part.pattern = nullptr;
  for (uint32_t lane = 0; lane < kWarpSize; ++lane) {
    part.offsets[lane] += lane * static_cast<uint32_t>(allocation.size);
  }
}

LaneMask MemoryUnit::tainted_lanes(const Part& part, uint32_t width) {
  const Contents& contents = part.allocation->contents;
  if (contents.tainted == 0) return 0;
  if (part.is_in_quads(width)) {
    uint64_t any = 0;
    for_each_quad(
        [&](uint32_t lane) { any |= contents.states.tainted(part.offsets[lane], 4 * width); });
    if (any == 0) return 0;
  }
  LaneMask tainted = 0;
  for_each_lane(part.lanes, [&](uint32_t lane) {
    if (contents.states.tainted(part.offsets[lane], width) != 0) tainted |= 1U << lane;
  });
  return tainted;
}

uint32_t MemoryUnit::taint_of(const Request& request, const Part& part, LaneMask tainted,
                              uint32_t width) {
  const Allocation& allocation = *part.allocation;
  const ByteStates& states = allocation.contents.states;
  const uint32_t first = part.offsets[first_lane(tainted)];
  Taint load{request.actor.site,
             allocation.address() + first % allocation.size};  // in a lane's local
  for_each_lane(tainted, [&](uint32_t lane) {
    if (states.any_written(part.offsets[lane], width)) load.partly |= 1U << lane;
  });
  return world_.taints.loaded_at(
      load, states.absent(first, width) != 0 ? ByteState::Absent : ByteState::Unwritten);
}

void MemoryUnit::mark_lanes_written(const Part& part, LaneMask lanes, uint32_t width) {
  Contents& contents = part.allocation->contents;
  if (contents.tainted == 0) return;
  uint64_t count = 0;
  const auto mark = [&](uint32_t lane, uint32_t bytes) {
    count += std::popcount(contents.states.set_written(part.offsets[lane], bytes));
  };
  if (lanes == kAllLanes && part.is_in_quads(width)) {
    for_each_quad([&](uint32_t lane) { mark(lane, 4 * width); });
  } else {
    for_each_lane(lanes, [&](uint32_t lane) { mark(lane, width); });
  }
  contents.tainted -= count;
  if (contents.tainted == 0) contents.forget_states();
}

void MemoryUnit::load(const Request& request, const lang::Instruction& instruction,
                      const Frame& frame) {
  const uint32_t width = lang::size_of(instruction.type);
  const LaneMask lanes = request.actor.lanes;
  Part part;
  if (!resolve_shape(request, frame.shape(instruction.a), instruction.imm, width, AccessKind::Load,
                     part))
    return load_lanes(request, instruction, frame);
  announce(request, part, width, AccessKind::Load, nullptr);
  const Contents& contents = part.allocation->contents;
  const LaneMask tainted = contents.tainted == 0 ? 0 : tainted_lanes(part, width);
  if (part.pattern == &kUniform && tainted == 0) {
    const uint64_t value = read_scalar(&contents.bytes[part.offsets[0]], instruction.type);
    return frame.assign(instruction.dst, lanes, value, &kUniform, width == 8);
  }
  WarpRegister& dst = frame.write(instruction.dst, lanes);
  const uint32_t quad_stride =
      part.pattern != nullptr ? part.pattern->quad_stride : Pattern::kIrregular;
  gather(contents.bytes.data(), part.offsets, quad_stride, instruction.type, request.active,
         dst.value);
  dst.tainted &= ~lanes;
  if (tainted == 0) return;
  dst.taint = taint_of(request, part, tainted, width);
  if ((instruction.flags & lang::kUnchecked) == 0) dst.tainted |= tainted;
}

[[gnu::noinline]] void MemoryUnit::load_lanes(const Request& request,
                                              const lang::Instruction& instruction,
                                              const Frame& frame) {
  const Scalar type = instruction.type;
  const uint32_t width = lang::size_of(type);
  const WarpRegister& pointer = frame.read(instruction.a);
  WarpRegister& dst = frame.write(instruction.dst, request.actor.lanes);
  LaneMask served = 0;
  LaneMask tainted = 0;
  for_each_part(request, pointer, instruction.imm, width, AccessKind::Load, [&](Part& part) {
    announce(request, part, width, AccessKind::Load, nullptr);
    const Contents& contents = part.allocation->contents;
    if (part.lanes == request.actor.lanes) {
      gather(contents.bytes.data(), part.offsets, Pattern::kIrregular, type, request.active,
             dst.value);
    } else {
      for_each_lane(part.lanes, [&](uint32_t lane) {
        dst.value.set(lane, read_scalar(&contents.bytes[part.offsets[lane]], type));
      });
    }
    served |= part.lanes;
    if (const LaneMask found = tainted_lanes(part, width)) {
      dst.taint = taint_of(request, part, found, width);
      tainted |= found;
    }
  });
  for_each_lane(request.actor.lanes & ~served,
                [&](uint32_t lane) { dst.value.set<uint64_t>(lane, 0); });
  dst.tainted &= ~request.actor.lanes;
  if ((instruction.flags & lang::kUnchecked) == 0) dst.tainted |= tainted;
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

void MemoryUnit::write(const Request& request, const lang::Instruction& instruction,
                       const Frame& frame) {
  if (instruction.op != lang::Op::Store) return copy(request, instruction, frame);
  const uint32_t width = lang::size_of(instruction.type);
  const WarpRegister& value = frame.read(instruction.b);
  for_each_part(request, frame, instruction.a, instruction.imm, width, AccessKind::Store,
                [&](Part& part) { store_part(request, part, value, width); });
}

void MemoryUnit::store_part(const Request& request, Part& part, const WarpRegister& value,
                            uint32_t width) {
  announce(request, part, width, AccessKind::Store, &value.value);
  Contents& contents = part.allocation->contents;
  uint8_t* bytes = contents.bytes.data();
  if (width == 4 && part.is_in_quads(width)
          ? scatter_quads(bytes, part.offsets, value.value)
          : scatter(bytes, part.offsets, part.lanes, value.value, width)) {
    ++world_.changes;
  }

  LaneMask tainted = world_.taints.spoiling(value.tainted & part.lanes, value.taint);
  if (tainted != 0 && Taints::is_used_by_store(value.taint, part.allocation->space)) {
    report_stored_result(request, std::exchange(tainted, 0), value.taint);
  } else if (tainted != 0 && !Taints::is_absent(value.taint)) {
    announce_tainted_store(request, part, tainted, width, world_.taints[value.taint]);
  }
  for_each_lane(tainted, [&](uint32_t lane) {
    contents.set_state(part.offsets[lane], width, Taints::state_of(value.taint));
  });
  mark_lanes_written(part, part.lanes & ~tainted, width);
}

// What each lane has read of one piece of a struct.
struct MemoryUnit::Pieces {
  std::array<Value, 2> bits{};  // eight bytes each
  LaneMask tainted = 0;
  LaneMask unwritten = 0;  // in every byte, unlike a piece with padding
  PerLane<std::array<ByteState, kWidestAccess>> states;  // of the tainted lanes
};

[[gnu::noinline]] void MemoryUnit::copy(const Request& request,
                                        const lang::Instruction& instruction, const Frame& frame) {
  const uint32_t bytes = instruction.imm;
  const uint32_t width =
      1U << std::countr_zero(bytes | 1U << instruction.log_alignment | kWidestAccess);
  for (uint32_t offset = 0; offset < bytes; offset += width) {
    Pieces pieces;
    if (instruction.op == lang::Op::Copy) {
      for_each_part(request, frame, instruction.b, offset, width, AccessKind::Load,
                    [&](Part& part) { read_pieces(request, part, width, pieces); });
    }
    for_each_part(request, frame, instruction.a, offset, width, AccessKind::Store, [&](Part& part) {
      const LaneMask absent = write_pieces(request, part, width, pieces);
      if (const LaneMask copied = pieces.unwritten & part.lanes & ~absent) {
        const Address source =
            frame.read(instruction.b).value.get<Address>(first_lane(copied)) + offset;
        announce_tainted_store(request, part, copied, width, {request.actor.site, source});
      }
      if (absent != 0) report_stored_result(request, absent, Taints::absent_at(request.actor.site));
    });
  }
}

void MemoryUnit::read_pieces(const Request& request, Part& part, uint32_t width,
                             Pieces& pieces) const {
  announce(request, part, width, AccessKind::Load, nullptr);
  const Contents& contents = part.allocation->contents;
  for (uint32_t start = 0; start < width; start += 8) {
    for_each_lane(part.lanes, [&, bytes = contents.bytes.data() + start](uint32_t lane) {
      pieces.bits[start / 8].set(lane, read_bits(bytes + part.offsets[lane], std::min(width, 8U)));
    });
  }
  for_each_lane(tainted_lanes(part, width), [&](uint32_t lane) {
    for (uint32_t byte = 0; byte < width; ++byte)
      pieces.states[lane][byte] = contents.states[part.offsets[lane] + byte];
    pieces.tainted |= 1U << lane;
    if (!contents.states.any_written(part.offsets[lane], width)) pieces.unwritten |= 1U << lane;
  });
}

// Returns the lanes that stored what an absent lane was asked for.
LaneMask MemoryUnit::write_pieces(const Request& request, Part& part, uint32_t width,
                                  const Pieces& pieces) {
  announce(request, part, width, AccessKind::Store, pieces.bits.data());
  Contents& contents = part.allocation->contents;
  for (uint32_t start = 0; start < width; start += 8) {
    if (scatter(contents.bytes.data() + start, part.offsets, part.lanes, pieces.bits[start / 8],
                std::min(width, 8U)))
      ++world_.changes;
  }
  if ((pieces.tainted & part.lanes) == 0) {
    mark_lanes_written(part, part.lanes, width);
    return 0;
  }
  LaneMask absent = 0;
  for_each_lane(part.lanes, [&](uint32_t lane) {
    contents.set_state(part.offsets[lane], width, ByteState::Written);
    for (uint32_t byte = 0; has_lane(pieces.tainted, lane) && byte < width; ++byte) {
      const ByteState state = pieces.states[lane][byte];
      if (state == ByteState::Absent && part.allocation->space != Space::Local) {
        absent |= 1U << lane;
      } else {
        contents.set_state(part.offsets[lane] + byte, 1, state);
      }
    }
  });
  return absent;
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
    if (const LaneMask tainted = operation.uses_old ? tainted_lanes(part, width) : 0) {
      world_.report_taint({request.actor.warp, tainted, request.actor.site},
                          TaintedUse::Use::Atomic, taint_of(request, part, tainted, width), {});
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
    });
    mark_lanes_written(part, part.lanes, width);
    part.idle = idle;
    if (idle != part.lanes) ++world_.changes;
    announce(request, part, width, AccessKind::Atomic, &stored);
  });
  return old;
}

}  // namespace warpwalk::machine
