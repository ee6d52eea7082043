// Scalars in and out of raw bytes, without a call to memcpy for a width known only at run time.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#include "lang/bytecode.h"
#include "machine/memory.h"

namespace warpwalk::machine {

template <class T>
T read_as(const void* from) {
  T value;
  std::memcpy(&value, from, sizeof value);
  return value;
}

template <class T>
void write_as(void* to, T value) {
  std::memcpy(to, &value, sizeof value);
}

inline uint64_t read_bits(const void* from, uint32_t width) {
  if (width == 4) return read_as<uint32_t>(from);
  if (width == 8) return read_as<uint64_t>(from);
  return width == 2 ? read_as<uint16_t>(from) : read_as<uint8_t>(from);
}

inline void write_bits(void* to, uint32_t width, uint64_t bits) {
  if (width == 4) return write_as(to, static_cast<uint32_t>(bits));
  if (width == 8) return write_as(to, bits);
  if (width == 2) return write_as(to, static_cast<uint16_t>(bits));
  write_as(to, static_cast<uint8_t>(bits));
}

// As a register holds it.
inline uint64_t read_scalar(const void* from, lang::Scalar type) {
  if (type == lang::Scalar::I8) return static_cast<int64_t>(read_as<int8_t>(from));
  if (type == lang::Scalar::I16) return static_cast<int64_t>(read_as<int16_t>(from));
  return read_bits(from, lang::size_of(type));
}

// Contents::set_state for one scalar that was just stored.
inline void mark_written(Contents& contents, uint64_t offset, uint32_t width) {
  if (contents.tainted == 0) return;
  contents.tainted -= std::popcount(contents.states.set_written(offset, width));
  if (contents.tainted == 0) contents.forget_states();
}

}  // namespace warpwalk::machine
