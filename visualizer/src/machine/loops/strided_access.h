// A load or a store whose address moves by the same stride in each lap, so that its bounds are
// checked once for them all.
#pragma once

#include <cstdint>

#include "machine/loops/progression.h"
#include "machine/registers.h"
#include "machine/world.h"

namespace warpwalk::machine::loops {

class StridedAccess {
 public:
  StridedAccess() = default;
  StridedAccess(Memory& memory, AccessKind kind, Progression address, lang::Scalar type);

  [[nodiscard]] const Allocation* allocation() const { return allocation_; }
  [[nodiscard]] uint64_t laps_in_bounds() const;
  // For a store: whether `other` may see or leave other bytes in groups than it would lap by lap.
  [[nodiscard]] bool conflicts_with(const StridedAccess& other, uint64_t laps) const;
  [[nodiscard]] bool overlaps_itself() const { return offset_.pace() < width_; }

  // Lane 0 is `lap`. A load stops at the first bytes that nothing wrote, and says how far it came.
  uint32_t load(Memory& memory, uint64_t lap, uint32_t count, Value& into) const;
  void store(Memory& memory, uint64_t lap, uint32_t count, const Value& from) const;
  // Tells the observers of the first laps, if a kernel could reach these bytes too.
  void announce(World& world, uint64_t laps, Pc site) const;

 private:
  struct Extent {
    uint64_t begin = 0;
    uint64_t size = 0;
  };

  [[nodiscard]] Extent extent(uint64_t lap, uint64_t count) const;
  Contents& touch(Memory& memory, uint64_t lap, uint32_t count) const;

  Allocation* allocation_ = nullptr;  // null if the first lap would fault
  Progression offset_;
  AccessKind kind_ = AccessKind::Load;
  lang::Scalar type_ = lang::Scalar::I32;
  uint32_t width_ = 0;
};

inline bool is_shared_with_device(const Allocation& allocation) {
  return allocation.space == Space::Pinned || allocation.space == Space::Managed;
}

}  // namespace warpwalk::machine::loops
