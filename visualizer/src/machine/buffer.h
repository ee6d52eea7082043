// An array that starts out unset. Unlike a vector's, its memory stays with the system until it is
// written, in WebAssembly too.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <utility>

namespace warpwalk::machine {

struct AllocationInfo;

// The limit, or the computer that runs the simulator, has no room for more.
struct MemoryExhausted {
  const AllocationInfo* allocation = nullptr;  // the one that did not fit, if it was one
  bool out_of_reach = false;                   // it is too large to be used to its end
};

template <class T>
class Buffer {
 public:
  Buffer() = default;
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  Buffer(Buffer&& other) noexcept { *this = std::move(other); }
  Buffer& operator=(Buffer&& other) noexcept {
    items_ = std::move(other.items_);
    size_ = std::exchange(other.size_, 0);
    capacity_ = std::exchange(other.capacity_, 0);
    return *this;
  }
  ~Buffer() = default;

  [[nodiscard]] size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] T* data() { return items_.get(); }
  [[nodiscard]] const T* data() const { return items_.get(); }
  [[nodiscard]] T* begin() { return data(); }
  [[nodiscard]] const T* begin() const { return data(); }
  [[nodiscard]] T* end() { return data() + size_; }
  [[nodiscard]] const T* end() const { return data() + size_; }
  T& operator[](size_t index) { return data()[index]; }
  const T& operator[](size_t index) const { return data()[index]; }

  // What it held is lost.
  void reset(size_t size) {
    if (size > capacity_) {
      *this = {};
      items_.reset(static_cast<T*>(std::malloc(size * sizeof(T))));
      if (items_ == nullptr) throw MemoryExhausted{};
      capacity_ = size;
    }
    size_ = size;
  }

  // A small one is kept for the next user: variables come and go with every call.
  void clear() {
    constexpr size_t kBytesWorthFreeing = 1 << 14;
    size_ = 0;
    if (capacity_ * sizeof(T) >= kBytesWorthFreeing) *this = {};
  }

 private:
  struct Free {
    void operator()(T* items) const { std::free(items); }
  };

  std::unique_ptr<T, Free> items_;
  size_t size_ = 0;
  size_t capacity_ = 0;
};

}  // namespace warpwalk::machine
