// A warp's loads, stores, copies and atomics: checks each lane's address, announces the request,
// and moves the bytes with their marks.
#pragma once

#include <cstdint>

#include "lang/bytecode.h"
#include "machine/alu.h"
#include "machine/world.h"

namespace warpwalk::machine {

// One lane's atomic. Integers are extended to 64 bits, and floats are their bits.
struct AtomicUpdate {
  lang::Scalar type = lang::Scalar::I32;
  Space space = Space::Global;
  uint64_t old = 0;
  uint64_t operand = 0;
  uint64_t expected = 0;
};

struct AtomicOperation {
  uint64_t (*update)(const AtomicUpdate&) = nullptr;  // gives the word's new value
  bool uses_old = true;                               // so that the word must have been written
};

class MemoryUnit {
 public:
  struct Request {
    Actor actor;
    const Active<kWarpSize>& active;
    Pc pc = 0;
    bool is_volatile = false;
  };

  explicit MemoryUnit(World& world) : world_(world) {}

  void load(const Request& request, WarpRegister& dst, const WarpRegister& pointer, uint32_t offset,
            lang::Scalar type);
  void store(const Request& request, const WarpRegister& pointer, uint32_t offset,
             const WarpRegister& value, lang::Scalar type);
  // With no source, writes zeros.
  void copy(const Request& request, const WarpRegister& to, const WarpRegister* from,
            uint32_t bytes, uint32_t alignment);
  // Returns the old values.
  Value atomic(const Request& request, const AtomicOperation& operation,
               const WarpRegister& pointer, const Value& operand, const Value& expected,
               lang::Scalar type);

 private:
  // The lanes of a request that touch one allocation, legally.
  struct Part {
    Allocation* allocation = nullptr;
    LaneMask lanes = 0;
    bool continues = false;
    LaneMask idle = 0;
    PerLane<uint32_t> offsets;  // every other lane repeats the offset of one of these
  };

  template <class Visit>
  void for_each_part(const Request& request, const WarpRegister& pointer, uint32_t offset,
                     uint32_t width, AccessKind kind, Visit visit);
  void page_in(const Request& request, const Part& part);
  bool resolve_at_once(const Request& request, const Value& pointer, uint32_t offset,
                       uint32_t width, AccessKind kind, Part& part);
  LaneMask resolve_some(const Request& request, LaneMask lanes, const Value& pointer,
                        uint32_t offset, uint32_t width, AccessKind kind, Part& part);
  void announce(const Request& request, Part& part, uint32_t width, AccessKind kind,
                const Value* stored) const;
  LaneMask find_tainted(const Request& request, const Part& part, const Value& pointer,
                        uint32_t offset, uint32_t width, uint32_t& taint);
  void report_stored_result(const Request& request, LaneMask lanes, uint32_t taint);
  void announce_tainted_store(const Request& request, const Part& part, LaneMask lanes,
                              uint32_t width, const Taint& taint);

  World& world_;
};

}  // namespace warpwalk::machine
