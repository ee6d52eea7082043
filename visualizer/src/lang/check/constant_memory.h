// The objects that exist while a constant expression is evaluated. Each is a run of bytes, and a
// pointer is an object's number above an offset.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "lang/model/entities.h"

namespace warpwalk::lang::cxx {

class ConstantMemory {
 public:
  using Pointer = uint64_t;
  struct Mark {
    size_t objects = 0;
    uint64_t bytes = 0;
  };

  static uint64_t object_of(Pointer pointer) { return pointer >> kShift; }  // 0 for null

  // `target` is what the object stands for in the running program, if anything. One whose address
  // is constant, but not its value, has no bytes. Gives nothing once the memory is full.
  std::optional<Pointer> allocate(uint64_t size, PointerTarget target);
  [[nodiscard]] Mark mark() const { return {objects_.size(), allocated_}; }
  void release(Mark mark);  // all that was allocated since

  [[nodiscard]] bool holds(Pointer pointer, uint64_t size) const;
  uint8_t* bytes(Pointer pointer);  // of what it holds
  [[nodiscard]] PointerTarget target(Pointer pointer) const;

  // Gives nothing if the object points at something that ends with the evaluation.
  [[nodiscard]] std::optional<Image> image(Pointer object, const Type* type) const;

 private:
  static constexpr int kShift = 32;

  struct Object {
    std::vector<uint8_t> bytes;
    PointerTarget target = {};
  };

  static uint32_t offset_of(Pointer pointer) { return static_cast<uint32_t>(pointer); }
  bool find_pointers(const Type* type, uint64_t at, Image& image) const;

  std::vector<Object> objects_{1};  // number 0 is where null points
  uint64_t allocated_ = 0;
};

}  // namespace warpwalk::lang::cxx
