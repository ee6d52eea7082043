#include "machine/contents.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace warpwalk::machine {
namespace {

uint32_t mask_length(uint64_t bytes_left) {
  return static_cast<uint32_t>(std::min<uint64_t>(bytes_left, ByteStates::kLongestMask));
}

}  // namespace

// A copy has addresses only up to its last resident page, since most copies are only looked at.
Contents& Contents::operator=(const Contents& other) {
  if (this == &other) return *this;
  tainted = other.tainted;
  ready = other.ready;
  size_ = other.size_;
  held_ = other.held_;
  blank_pages_ = other.blank_pages_;
  pages_ = other.pages_;
  uint64_t end = 0;
  for_each_resident_run([&](uint64_t offset, uint64_t count) { end = offset + count; });
  reserve(end, other);
  return *this;
}

void Contents::set_state(uint64_t offset, uint64_t count, ByteState state) {
  if (tainted == 0) {
    if (state == ByteState::Written || count == 0) return;
    open_states();
  }
  for (uint64_t done = 0; done < count; done += ByteStates::kLongestMask) {
    const uint32_t length = mask_length(count - done);
    const uint64_t mask = state == ByteState::Written ? 0 : ByteStates::full_mask(length);
    tainted -= std::popcount(
        states.set(offset + done, length, mask, state == ByteState::Absent ? mask : 0));
  }
  if (state != ByteState::Written) tainted += count;
  if (tainted == 0) forget_states();
}

void Contents::copy_from(uint64_t offset, const Contents& from, uint64_t from_offset,
                         uint64_t count) {
  if (count == 0) return;
  std::memmove(bytes.data() + offset, from.bytes.data() + from_offset, count);
  if (from.written(from_offset, count)) {
    set_state(offset, count, ByteState::Written);
    return;
  }
  if (tainted == 0) open_states();
  for (uint64_t done = 0; done < count; done += ByteStates::kLongestMask) {
    const uint32_t length = mask_length(count - done);
    const uint64_t at = offset > from_offset ? count - done - length : done;  // they may overlap
    const uint64_t mask = from.states.tainted(from_offset + at, length);
    const uint64_t absent = from.states.absent(from_offset + at, length);
    tainted += std::popcount(mask);
    tainted -= std::popcount(states.set(offset + at, length, mask, absent));
  }
}

bool Contents::written(uint64_t offset, uint64_t count) const {
  if (tainted == 0) return true;
  bool all = true;
  for_each_page_of(offset, count, [&](uint64_t start, uint64_t length) {
    if (!is_resident(start)) {
      all = all && pages_[start / kPageBytes] == Page::Zeros;
      return;
    }
    for (uint64_t done = 0; all && done < length; done += ByteStates::kLongestMask) {
      all = states.tainted(start + done, mask_length(length - done)) == 0;
    }
  });
  return all;
}

ByteState Contents::state_at(uint64_t offset) const {
  if (written(offset, 1)) return ByteState::Written;
  return is_resident(offset) ? states[offset] : ByteState::Unwritten;
}

void Contents::peek(uint64_t offset, void* into, uint64_t count) const {
  for_each_page_of(offset, count, [&](uint64_t start, uint64_t length) {
    uint8_t* place = static_cast<uint8_t*>(into) + (start - offset);
    if (is_resident(start)) {
      std::memcpy(place, &bytes[start], length);
    } else {
      std::memset(place, 0, length);
    }
  });
}

Contents Contents::slice(uint64_t offset, uint64_t count) const {
  Contents part;
  part.open_whole(count, true);
  for_each_page_of(offset, count, [&](uint64_t start, uint64_t length) {
    if (is_resident(start)) return part.copy_from(start - offset, *this, start, length);
    peek(start, &part.bytes[start - offset], length);
    part.set_state(start - offset, length, state_at(start));
  });
  return part;
}

Page Contents::pages_over(uint64_t offset, uint64_t count) const {
  if (pages_.empty()) return Page::Resident;
  Page common = pages_[offset / kPageBytes];
  for_each_page_of(offset, count, [&](uint64_t start, uint64_t /*length*/) {
    if (pages_[start / kPageBytes] != common) common = Page::Resident;
  });
  return common;
}

void Contents::open_whole(uint64_t size, bool zeroed) {
  bytes.reset(size);
  std::fill_n(bytes.data(), size, uint8_t{0});
  if (!zeroed) {
    states.reset(size);
    states.start(0, size, false);
    tainted = size;
  }
  held_ = size_ = size;
  ready = true;
}

void Contents::open_paged(uint64_t size, bool zeroed) {
  blank_pages_ = (size + kPageBytes - 1) / kPageBytes;
  pages_.assign(blank_pages_, zeroed ? Page::Zeros : Page::Unwritten);
  tainted = zeroed ? 0 : size;
  size_ = size;
  held_ = table_bytes(size);
}

void Contents::close() {
  bytes.clear();
  forget_states();
  if (!pages_.empty()) pages_ = std::vector<Page>();
  tainted = size_ = held_ = blank_pages_ = 0;
  ready = false;
}

uint64_t Contents::bytes_missing(uint64_t offset, uint64_t count) const {
  uint64_t missing = 0;
  for_each_page_of(offset, count, [&](uint64_t start, uint64_t /*length*/) {
    if (!is_resident(start)) missing += length_of(start / kPageBytes);
  });
  return missing;
}

void Contents::make_resident(uint64_t offset, uint64_t count) {
  if (const uint64_t all = std::min(size_, kReach); bytes.size() < all) reserve(all, *this);
  for_each_page_of(offset, count, [&](uint64_t within, uint64_t /*length*/) {
    const uint64_t page = within / kPageBytes;
    const Page blank = std::exchange(pages_[page], Page::Resident);
    if (blank == Page::Resident) return;
    std::memset(&bytes[page * kPageBytes], 0, length_of(page));
    if (tainted != 0) states.start(page * kPageBytes, length_of(page), blank == Page::Zeros);
    held_ += length_of(page);
    --blank_pages_;
  });
  if (blank_pages_ != 0) return;
  pages_ = std::vector<Page>();
  held_ = size_;
  ready = true;
}

bool Contents::clear_page(uint64_t offset, uint64_t count, Page blank) {
  if (is_resident(offset) || count != length_of(offset / kPageBytes)) return false;
  Page& page = pages_[offset / kPageBytes];
  if (tainted == 0 && blank == Page::Unwritten) open_states();
  tainted += (blank == Page::Unwritten ? count : 0) - (page == Page::Unwritten ? count : 0);
  if (tainted == 0) forget_states();
  page = blank;
  return true;
}

uint64_t Contents::length_of(uint64_t page) const {
  return std::min(kPageBytes, size_ - page * kPageBytes);
}

template <class Visit>
void Contents::for_each_resident_run(Visit visit) const {
  if (ready && size_ != 0) visit(0, size_);
  for (uint64_t page = 0; page < pages_.size(); ++page) {
    if (pages_[page] == Page::Resident) visit(page * kPageBytes, length_of(page));
  }
}

// Takes addresses for the first `count` bytes, and brings the resident ones over from the source.
void Contents::reserve(uint64_t count, const Contents& source) {
  Buffer<uint8_t> new_bytes;
  ByteStates new_states;
  new_bytes.reset(count);
  if (tainted != 0) new_states.reset(count);
  for_each_resident_run([&](uint64_t offset, uint64_t length) {
    std::memcpy(&new_bytes[offset], &source.bytes[offset], length);
    if (tainted != 0) new_states.start(offset, length, source.states);
  });
  bytes = std::move(new_bytes);
  states = std::move(new_states);
}

void Contents::open_states() {
  states.reset(bytes.size());
  for_each_resident_run(
      [&](uint64_t offset, uint64_t count) { states.start(offset, count, true); });
}

}  // namespace warpwalk::machine
