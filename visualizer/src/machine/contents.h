// An allocation's bytes, and which of them were ever written.
//
// The bytes lie side by side, but those of a large allocation become resident a page at a time, as
// Memory::touch asks for them. Until then a page is blank: all zeros, or all unwritten, as its
// entry in the page table says. That is how most of a huge buffer can be cleared, copied
// or left alone at no cost in memory.
#pragma once

#include <cstdint>
#include <vector>

#include "machine/buffer.h"
#include "machine/byte_states.h"

namespace warpwalk::machine {

enum class Page : uint8_t { Resident, Zeros, Unwritten };

class Contents {
 public:
  static constexpr uint64_t kPageBytes = 4096;
  // How much of an allocation can be resident. A warp's offsets have 32 bits, and WebAssembly has
  // only 4 GiB of addresses for everything.
  static constexpr uint64_t kReach = uint64_t{1} << (sizeof(void*) == 8 ? 32 : 30);

  Contents() = default;
  Contents(const Contents& other) { *this = other; }
  Contents& operator=(const Contents& other);
  Contents(Contents&&) noexcept = default;
  Contents& operator=(Contents&&) noexcept = default;
  ~Contents() = default;

  // For resident bytes only.
  void set_state(uint64_t offset, uint64_t count, ByteState state);
  void copy_from(uint64_t offset, const Contents& from, uint64_t from_offset, uint64_t count);
  void forget_states() { states.clear(); }  // once `tainted` has fallen to 0

  // For any bytes within size().
  [[nodiscard]] bool written(uint64_t offset, uint64_t count) const;
  [[nodiscard]] ByteState state_at(uint64_t offset) const;
  void peek(uint64_t offset, void* into, uint64_t count) const;
  [[nodiscard]] Contents slice(uint64_t offset, uint64_t count) const;
  // What their pages are if those are all alike, and otherwise Resident.
  [[nodiscard]] Page pages_over(uint64_t offset, uint64_t count) const;

  // Whether anything has touched the allocation. If not, size() is 0.
  [[nodiscard]] bool is_open() const { return ready || !pages_.empty(); }
  [[nodiscard]] uint64_t size() const { return size_; }
  [[nodiscard]] uint64_t bytes_held() const { return held_; }
  [[nodiscard]] bool is_resident(uint64_t offset) const {
    return ready || (!pages_.empty() && pages_[offset / kPageBytes] == Page::Resident);
  }
  [[nodiscard]] bool is_resident(uint64_t offset, uint64_t count) const {
    return ready || (!pages_.empty() && bytes_missing(offset, count) == 0);
  }

  Buffer<uint8_t> bytes;
  ByteStates states;     // empty when all are written
  uint64_t tainted = 0;  // how many states are not Written, blank ones included
  bool ready = false;    // every byte is resident

 private:
  friend class Memory;  // which pays for what these hold

  static uint64_t table_bytes(uint64_t size) { return size / kPageBytes + 1; }
  void open_whole(uint64_t size, bool zeroed);
  void open_paged(uint64_t size, bool zeroed);
  void close();
  [[nodiscard]] uint64_t bytes_missing(uint64_t offset, uint64_t count) const;
  void make_resident(uint64_t offset, uint64_t count);
  // Returns false, and does nothing, unless these bytes are the whole of one blank page.
  bool clear_page(uint64_t offset, uint64_t count, Page blank);

  [[nodiscard]] uint64_t length_of(uint64_t page) const;
  template <class Visit>
  void for_each_resident_run(Visit visit) const;
  void reserve(uint64_t count, const Contents& source);
  void open_states();

  uint64_t size_ = 0;
  uint64_t held_ = 0;
  uint64_t blank_pages_ = 0;
  std::vector<Page> pages_;  // empty once `ready`
};

// Calls visit(offset, count) for each part of a range that lies in one page.
template <class Visit>
void for_each_page_of(uint64_t offset, uint64_t count, Visit visit) {
  for (const uint64_t end = offset + count; offset < end;) {
    const uint64_t next = (offset / Contents::kPageBytes + 1) * Contents::kPageBytes;
    visit(offset, (next < end ? next : end) - offset);
    offset = next;
  }
}

}  // namespace warpwalk::machine
