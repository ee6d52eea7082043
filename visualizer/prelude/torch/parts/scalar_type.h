// The types of a tensor's elements, and a number of any of them.
#pragma once

namespace at {
// clang-format off
enum class ScalarType {
  Byte, Char, Short, Int, Long, Bool, Half, BFloat16, Float, Double, Float8_e5m2, Float8_e4m3fn
};
// clang-format on
using Dtype = ScalarType;
constexpr ScalarType kByte = ScalarType::Byte;
constexpr ScalarType kUInt8 = ScalarType::Byte;
constexpr ScalarType kChar = ScalarType::Char;
constexpr ScalarType kInt8 = ScalarType::Char;
constexpr ScalarType kShort = ScalarType::Short;
constexpr ScalarType kInt16 = ScalarType::Short;
constexpr ScalarType kInt = ScalarType::Int;
constexpr ScalarType kInt32 = ScalarType::Int;
constexpr ScalarType kI32 = ScalarType::Int;
constexpr ScalarType kLong = ScalarType::Long;
constexpr ScalarType kInt64 = ScalarType::Long;
constexpr ScalarType kI64 = ScalarType::Long;
constexpr ScalarType kU8 = ScalarType::Byte;
constexpr ScalarType kI8 = ScalarType::Char;
constexpr ScalarType kHalf = ScalarType::Half;
constexpr ScalarType kFloat16 = ScalarType::Half;
constexpr ScalarType kF16 = ScalarType::Half;
constexpr ScalarType kFloat = ScalarType::Float;
constexpr ScalarType kFloat32 = ScalarType::Float;
constexpr ScalarType kF32 = ScalarType::Float;
constexpr ScalarType kDouble = ScalarType::Double;
constexpr ScalarType kFloat64 = ScalarType::Double;
constexpr ScalarType kF64 = ScalarType::Double;
constexpr ScalarType kBool = ScalarType::Bool;
constexpr ScalarType kBFloat16 = ScalarType::BFloat16;
constexpr ScalarType kFloat8_e5m2 = ScalarType::Float8_e5m2;
constexpr ScalarType kFloat8_e4m3fn = ScalarType::Float8_e4m3fn;

// clang-format off
// Calls `action` with a zero of the type.
template <class Action>
auto with_type(ScalarType type, Action action) {
  switch (type) {
    case ScalarType::Byte: return action(uint8_t());
    case ScalarType::Char: return action(int8_t());
    case ScalarType::Short: return action(int16_t());
    case ScalarType::Int: return action(int32_t());
    case ScalarType::Long: return action(int64_t());
    case ScalarType::Bool: return action(bool());
    case ScalarType::Half: return action(__half());
    case ScalarType::BFloat16: return action(__nv_bfloat16());
    case ScalarType::Float8_e5m2: return action(__nv_fp8_e5m2());
    case ScalarType::Float8_e4m3fn: return action(__nv_fp8_e4m3());
    case ScalarType::Double: return action(double());
    default: return action(float());
  }
}
// clang-format on

inline size_t elementSize(ScalarType type) {
  const size_t bytes[] = {1, 1, 2, 4, 8, 1, 2, 2, 4, 8, 1, 1};
  return bytes[int(type)];
}
inline bool isFloatingType(ScalarType type) { return type > ScalarType::Bool; }
inline bool isIntegralType(ScalarType type, bool with_bool = false) {
  return type == ScalarType::Bool ? with_bool : !isFloatingType(type);
}

inline const char* toString(ScalarType type) {
  const char* names[] = {"Byte", "Char",     "Short", "Int",    "Long",        "Bool",
                         "Half", "BFloat16", "Float", "Double", "Float8_e5m2", "Float8_e4m3fn"};
  return names[int(type)];
}
inline std::ostream& operator<<(std::ostream& out, ScalarType type) {
  return out << toString(type);
}

// What `dtype()` gives.
struct TypeMeta {
  ScalarType scalar;
  operator ScalarType() const { return scalar; }
  ScalarType toScalarType() const { return scalar; }
  size_t itemsize() const { return elementSize(scalar); }
  const char* name() const { return toString(scalar); }
};
inline std::ostream& operator<<(std::ostream& out, TypeMeta meta) { return out << toString(meta); }
inline ScalarType typeMetaToScalarType(TypeMeta meta) { return meta; }

class Scalar {
 public:
  template <class T, class = decltype(double(T()))>
  Scalar(T value) : integral_(std::is_integral<T>::value), real_(double(value)) {
    if constexpr (std::is_integral<T>::value) whole_ = value;
  }
  template <class T>
  T to() const {
    return integral_ ? T(whole_) : T(real_);
  }
  double toDouble() const { return real_; }
  float toFloat() const { return to<float>(); }
  int toInt() const { return to<int>(); }
  int64_t toLong() const { return to<int64_t>(); }
  bool toBool() const { return real_ != 0; }
  bool isFloatingPoint() const { return !integral_; }

 private:
  bool integral_;
  double real_;
  int64_t whole_ = 0;
};
}  // namespace at
