// Allocates the evaluator's objects, and turns one into a variable's first value.
#include "lang/check/constant_memory.h"

#include <algorithm>
#include <cstring>

#include "lang/model/limits.h"

namespace warpwalk::lang::cxx {

std::optional<ConstantMemory::Pointer> ConstantMemory::allocate(uint64_t size,
                                                                PointerTarget target) {
  allocated_ += size + sizeof(Object);
  if (allocated_ > kMaxConstantBytes) return std::nullopt;
  objects_.push_back({std::vector<uint8_t>(size), target});
  return Pointer{objects_.size() - 1} << kShift;
}

void ConstantMemory::release(Mark mark) {
  objects_.resize(mark.objects);
  allocated_ = mark.bytes;
}

bool ConstantMemory::holds(Pointer pointer, uint64_t size) const {
  const uint64_t index = object_of(pointer);
  return index < objects_.size() && offset_of(pointer) + size <= objects_[index].bytes.size();
}

uint8_t* ConstantMemory::bytes(Pointer pointer) {
  return objects_[object_of(pointer)].bytes.data() + offset_of(pointer);
}

PointerTarget ConstantMemory::target(Pointer pointer) const {
  if (object_of(pointer) >= objects_.size()) return {};
  PointerTarget target = objects_[object_of(pointer)].target;
  target.offset = offset_of(pointer);
  return target;
}

std::optional<Image> ConstantMemory::image(Pointer object, const Type* type) const {
  Image image{objects_[object_of(object)].bytes, {}};
  if (!find_pointers(type, 0, image)) return std::nullopt;
  return image;
}

bool ConstantMemory::find_pointers(const Type* type, uint64_t at, Image& image) const {
  if (type->is_array() && !type->element->is_number()) {
    for (uint64_t i = 0; i < type->size(); i += type->element->size()) {
      if (!find_pointers(type->element, at + i, image)) return false;
    }
    return true;
  }
  if (type->is_class()) {
    const auto in_base = [&](const Base& base) {
      return find_pointers(base.record->type, at + base.offset, image);
    };
    const auto in_field = [&](const Field& field) {
      return find_pointers(field.type, at + field.offset, image);
    };
    return std::ranges::all_of(type->record->bases, in_base) &&
           std::ranges::all_of(type->record->fields, in_field);
  }
  if (!type->is_pointer() && !type->is_reference()) return true;
  Pointer pointer = 0;
  if (at + sizeof pointer > image.bytes.size()) return false;
  std::memcpy(&pointer, &image.bytes[at], sizeof pointer);
  if (object_of(pointer) == 0) return true;
  const PointerTarget found = target(pointer);
  image.pointers.push_back({at, found});
  return found.function != nullptr || found.string != nullptr ||
         (found.variable != nullptr && found.variable->storage != Storage::Local);
}

}  // namespace warpwalk::lang::cxx
