// A warp's loads, stores, copies and atomics: checks each lane's address, announces the request,
// and moves the bytes with their marks.
#pragma once

#include <cstdint>

#include "lang/bytecode.h"
#include "machine/alu.h"
#include "machine/warp/frame.h"
#include "machine/world.h"

namespace warpwalk::machine {

constexpr uint64_t kStepsPerRequest = 3 * kWarpSteps;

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

  void load(const Request& request, const lang::Instruction& instruction, const Frame& frame);
  // A Store, a Copy or a Zero.
  void write(const Request& request, const lang::Instruction& instruction, const Frame& frame);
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
    const Pattern* pattern = nullptr;  // of the offsets, if it is known
    PerLane<uint32_t> offsets;         // those of the other lanes are safe to read too

    // Whether every lane takes part, and each four of them touch bytes that follow on.
    [[nodiscard]] bool is_in_quads(uint32_t width) const {
      return lanes == kAllLanes && pattern != nullptr && pattern->quad_stride == width;
    }
  };

  struct Pieces;

  template <class Visit>
  void for_each_part(const Request& request, const WarpRegister& pointer, uint32_t offset,
                     uint32_t width, AccessKind kind, Visit visit);
  template <class Visit>
  void for_each_part(const Request& request, const Frame& frame, lang::Operand pointer,
                     uint32_t offset, uint32_t width, AccessKind kind, Visit visit);
  bool resolve_shape(const Request& request, const Shape& pointer, uint32_t offset, uint32_t width,
                     AccessKind kind, Part& part);
  void page_in(const Request& request, const Part& part);
  bool resolve_at_once(const Request& request, const Value& pointer, uint32_t offset,
                       uint32_t width, AccessKind kind, Part& part);
  LaneMask resolve_some(const Request& request, LaneMask lanes, const Value& pointer,
                        uint32_t offset, uint32_t width, AccessKind kind, Part& part);
  void announce(const Request& request, Part& part, uint32_t width, AccessKind kind,
                const Value* stored) const;
  static LaneMask tainted_lanes(const Part& part, uint32_t width);
  uint32_t taint_of(const Request& request, const Part& part, LaneMask tainted, uint32_t width);
  static void mark_lanes_written(const Part& part, LaneMask lanes, uint32_t width);
  void load_lanes(const Request& request, const lang::Instruction& instruction, const Frame& frame);
  void store_part(const Request& request, Part& part, const WarpRegister& value, uint32_t width);
  void copy(const Request& request, const lang::Instruction& instruction, const Frame& frame);
  void read_pieces(const Request& request, Part& part, uint32_t width, Pieces& pieces) const;
  LaneMask write_pieces(const Request& request, Part& part, uint32_t width, const Pieces& pieces);
  void report_stored_result(const Request& request, LaneMask lanes, uint32_t taint);
  void announce_tainted_store(const Request& request, const Part& part, LaneMask lanes,
                              uint32_t width, const Taint& taint);

  World& world_;
};

}  // namespace warpwalk::machine
