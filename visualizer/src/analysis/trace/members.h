// The numbers inside an array's element: one for a float, four for a float4, any for a struct.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "analysis/trace/timeline.h"

namespace warpwalk::analysis {

struct Member {
  std::string path;  // as it follows the element: ".pos.x", ".v[2]"; empty for a plain number
  uint32_t offset = 0;
  lang::Scalar stored = lang::Scalar::U8;
  uint8_t fraction_bits = 0;  // of a half or a bfloat16, which is stored as a U16

  // What the stored bits stand for.
  [[nodiscard]] Number decode(Number bits) const;
  bool operator==(const Member&) const = default;
};

constexpr size_t kMostMembers = 16;

// The first kMostMembers, in the order of their declarations. Pointers are not among them, and an
// element without a type is a byte.
std::vector<Member> members_of(const lang::Program& program, const Array& array);

// What a member of a cell holds at a time; nothing if it is unwritten.
std::optional<Number> member_value(const Timeline& timeline, const Cell& cell, const Member& member,
                                   double time);

}  // namespace warpwalk::analysis
