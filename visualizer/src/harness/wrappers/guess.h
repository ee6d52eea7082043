// The arguments that a wrapper is tried with.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "harness/plan.h"

namespace warpwalk::harness::wrappers {

struct Dtype {
  std::string_view name;      // in Python
  std::string_view constant;  // in namespace torch
  int code = 0;               // its number in the prelude's ScalarType
  std::string_view element;   // a type to fill it as,
  lang::Scalar scalar{};      // and what holds that
  std::string_view pointees;  // what a kernel takes it as, in a list for is_listed

  [[nodiscard]] int64_t size() const { return lang::size_of(scalar); }
  [[nodiscard]] bool integer() const { return name.find("float") == std::string_view::npos; }
};

// The likeliest come first.
constexpr auto kDtypes = [] {
  using enum lang::Scalar;
  return std::to_array<Dtype>({
      {"float32", "kFloat", 8, "float", F32, "float float2 float3 float4 "},
      {"float16", "kHalf", 6, "__half", U16, "__half* *::Half "},
      {"bfloat16", "kBFloat16", 7, "__nv_bfloat16", U16, "__nv_bfloat16* *::BFloat16 "},
      {"int32", "kInt", 3, "int", I32, "int int2 int4 unsigned*int "},
      {"int64", "kLong", 4, "long", I64, "*long "},
      {"uint8", "kByte", 0, "unsigned char", U8, "unsigned*char uchar* "},
      {"float64", "kDouble", 9, "double", F64, "double* "},
      {"int8", "kChar", 1, "signed char", I8, "signed*char char* "},
      {"int16", "kShort", 2, "short", I16, "short "},
      {"bool", "kBool", 5, "bool", Bool, "bool "},
      {"float8_e4m3fn", "kFloat8_e4m3fn", 11, "__nv_fp8_e4m3", U8, "__nv_fp8_e4m3 "},
      {"float8_e5m2", "kFloat8_e5m2", 10, "__nv_fp8_e5m2", U8, "__nv_fp8_e5m2 "},
  });
}();

struct TensorParameter {
  std::string name;
  uint32_t position = 0;
  // What the learner said of it, if anything, which overrules every guess.
  const Dtype* dtype = nullptr;
  std::vector<Formula> shape;
  lang::Span misdescribed_at;  // a comment that cannot be read
};

constexpr uint32_t kMaxRank = 6;

// An index into Guess::values: one dimension of a tensor, or a whole-number parameter.
using Slot = uint32_t;

struct Guess {
  struct Tensor {
    const Dtype* dtype = kDtypes.data();
    uint32_t rank = 1;
    int64_t fill = 0;  // of every element

    bool operator==(const Tensor&) const = default;
  };

  std::vector<Tensor> tensors;
  std::vector<int64_t> values;  // kMaxRank for each tensor, and then the plan's sizes

  static Slot slot(uint32_t tensor, uint32_t dimension) { return (tensor * kMaxRank) + dimension; }
  [[nodiscard]] Slot first_parameter() const { return slot(tensors.size(), 0); }
  [[nodiscard]] bool uses(Slot slot) const {
    return slot >= first_parameter() || slot % kMaxRank < tensors[slot / kMaxRank].rank;
  }
  // How many elements the dimensions from this one on have together.
  [[nodiscard]] int64_t elements(uint32_t tensor, uint32_t dimension = 0) const {
    int64_t product = 1;
    for (; dimension < tensors[tensor].rank; ++dimension)
      product *= values[slot(tensor, dimension)];
    return product;
  }
  [[nodiscard]] Guess with(const std::vector<Slot>& slots, int64_t value) const {
    Guess changed = *this;
    for (const Slot each : slots) changed.values[each] = value;
    return changed;
  }
  bool operator==(const Guess&) const = default;
};

}  // namespace warpwalk::harness::wrappers
