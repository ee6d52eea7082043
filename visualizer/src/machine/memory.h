// The simulated memory: numbered allocations, and the limit on the bytes that they hold.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "lang/bytecode.h"
#include "machine/contents.h"
#include "machine/threads.h"

namespace warpwalk::machine {

enum class Space : uint8_t {
  Host,
  Pinned,   // both sides may touch it
  Managed,  // likewise
  Literal,  // likewise, to read
  Global,
  Constant,
  Shared,
  Local,      // a device thread's own: one address for the warp, separate bytes for each lane
  Parameter,  // a kernel's aggregate argument
};

// What made an allocation, which decides what may free it.
enum class Maker : uint8_t {
  Static,
  Stack,
  Malloc,
  New,
  NewArray,
  CudaMalloc,  // also pitched and managed allocations
  CudaMallocHost,
};

struct AllocationInfo {
  uint32_t id = 0;      // ids of dead allocations are used again, but not soon
  uint64_t serial = 0;  // never used again
  Space space = Space::Host;
  Maker maker = Maker::Static;
  bool live = true;
  LaneMask expired = 0;        // a variable: the lanes that have left its block
  bool zeroed = false;         // starts out written, as zeros
  bool pooled = false;         // by cudaMallocAsync, so that no way of freeing it waits
  uint64_t size = 0;           // Local: of one lane's part
  uint64_t spare = 0;          // bytes past `size` that a std::vector has reserved and does not use
  uint32_t shared_offset = 0;  // Shared: where it starts in the block's shared memory
  uint64_t pitch = 0;          // a pitched allocation has rows this far apart,
  uint64_t row_bytes = 0;      // of which this much was asked for,
  uint64_t rows = 0;           // and this many to a slice
  std::vector<uint64_t> shape;  // of a script's array, the outermost extent first
  std::string name;             // of the variable, or the pointer that first held it; may be empty
  lang::TypeId type = lang::kNone;  // of a variable
  lang::Span made_at;
  lang::Span freed_at;

  [[nodiscard]] Address address() const { return lang::address_of(id); }
  [[nodiscard]] bool has_shape_for(uint64_t element_size) const {
    for (const uint64_t extent : shape) element_size *= extent;
    return !shape.empty() && size != 0 && element_size == size;
  }
  [[nodiscard]] bool holds(int64_t offset, uint64_t count) const {
    return offset >= 0 && count <= size && static_cast<uint64_t>(offset) <= size - count;
  }
  // Whether a range that it does not hold is still in its own memory, so that a real access works.
  [[nodiscard]] bool reserves(int64_t offset, uint64_t count) const {
    return live && spare != 0 && offset >= 0 && count <= size + spare &&
           static_cast<uint64_t>(offset) <= size + spare - count;
  }
};

struct Allocation : AllocationInfo {
  Contents contents;  // Shared: those of the block that is running
};

constexpr bool host_can_touch(Space space) { return space <= Space::Literal; }
constexpr bool device_can_touch(Space space) { return space != Space::Host; }
constexpr bool is_read_only(Space space) {
  return space == Space::Literal || space == Space::Constant || space == Space::Parameter;
}

class Memory {
 public:
  explicit Memory(uint64_t limit);

  // References to allocations stay valid for the life of the Memory.
  Allocation& allocate(Space space, Maker maker, uint64_t size, lang::Span made_at);
  void release(Allocation& allocation, lang::Span freed_at);

  // The allocation that a pointer came from, live or not, wherever it points now.
  [[nodiscard]] Allocation* find(Address address) {
    const uint32_t id = lang::allocation_of(address);
    return id < by_id_.size() ? by_id_[id] : nullptr;
  }
  [[nodiscard]] const Allocation* find(Address address) const {
    const uint32_t id = lang::allocation_of(address);
    return id < by_id_.size() ? by_id_[id] : nullptr;
  }
  [[nodiscard]] const std::deque<Allocation>& allocations() const { return allocations_; }

  // Makes all of an allocation resident, or some bytes that it holds. Bytes that are resident stay
  // where they are, but in a copy of the Memory, where the next page may move them once.
  // These four throw MemoryExhausted if the bytes would go past the limit.
  Contents& touch(Allocation& allocation) {
    if (!allocation.contents.ready) page_in(allocation, 0, open(allocation).size());
    return allocation.contents;
  }
  Contents& touch(Allocation& allocation, uint64_t offset, uint64_t count) {
    if (!allocation.contents.ready) page_in(allocation, offset, count);
    return allocation.contents;
  }
  // These leave whole pages blank where they can. The two ranges of a copy may overlap.
  void fill(Allocation& allocation, uint64_t offset, uint64_t count, uint8_t byte);
  void copy(Allocation& to, uint64_t offset, Allocation& from, uint64_t from_offset,
            uint64_t count);
  void discard(Contents& contents);
  // Counts memory held on the program's behalf outside any allocation.
  void charge(int64_t bytes);
  [[nodiscard]] uint64_t bytes_in_use() const { return in_use_; }
  [[nodiscard]] uint64_t limit() const { return limit_; }
  [[nodiscard]] bool limit_reached() const { return limit_reached_; }
  // What the limit leaves for the checks' own records. They always have a small share.
  [[nodiscard]] uint64_t room() const;
  // `shed` is called before the program's memory grows by much, with room() already smaller.
  void on_pressure(std::function<void()> shed) { shed_ = std::move(shed); }

  // A copy that leaves out the bytes that no kernel can reach.
  [[nodiscard]] Memory device_copy() const;
  // For an allocation whose number is given, as a global's is, or one in a copy that follows its
  // original. The first keeps the number, and the second makes it or brings it up to date.
  void reserve(const AllocationInfo& original);
  Allocation& adopt(const AllocationInfo& original);

  Memory(Memory&&) noexcept = default;
  Memory& operator=(Memory&&) noexcept = default;
  Memory(const Memory&) = delete;
  Memory& operator=(const Memory&) = delete;
  ~Memory() = default;

 private:
  Contents& open(Allocation& allocation);
  void page_in(Allocation& allocation, uint64_t offset, uint64_t count);
  void clear(Allocation& allocation, uint64_t offset, uint64_t count, Page blank);
  void grow(uint64_t bytes, const Allocation* allocation);

  std::deque<Allocation> allocations_;
  std::vector<Allocation*> by_id_;
  std::deque<uint32_t> dead_stack_;
  std::deque<uint32_t> dead_heap_;
  uint64_t serials_ = 0;
  uint64_t in_use_ = 0;
  uint64_t limit_;
  bool limit_reached_ = false;
  uint64_t growth_ = 0;  // since `shed_` was last called
  std::function<void()> shed_;
};

}  // namespace warpwalk::machine
