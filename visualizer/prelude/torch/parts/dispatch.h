// The AT_DISPATCH macros, which run a lambda with `scalar_t` as the type of a tensor's elements.
#pragma once

namespace at {
// clang-format off
template <ScalarType> struct ScalarTypeToCPPType;
template <> struct ScalarTypeToCPPType<ScalarType::Byte> { using type = uint8_t; };
template <> struct ScalarTypeToCPPType<ScalarType::Char> { using type = int8_t; };
template <> struct ScalarTypeToCPPType<ScalarType::Short> { using type = int16_t; };
template <> struct ScalarTypeToCPPType<ScalarType::Int> { using type = int32_t; };
template <> struct ScalarTypeToCPPType<ScalarType::Long> { using type = int64_t; };
template <> struct ScalarTypeToCPPType<ScalarType::Bool> { using type = bool; };
template <> struct ScalarTypeToCPPType<ScalarType::Half> { using type = Half; };
template <> struct ScalarTypeToCPPType<ScalarType::BFloat16> { using type = BFloat16; };
template <> struct ScalarTypeToCPPType<ScalarType::Float> { using type = float; };
template <> struct ScalarTypeToCPPType<ScalarType::Double> { using type = double; };
template <> struct ScalarTypeToCPPType<ScalarType::Float8_e5m2> { using type = Float8_e5m2; };
template <> struct ScalarTypeToCPPType<ScalarType::Float8_e4m3fn> { using type = Float8_e4m3fn; };
// clang-format on
}  // namespace at

#define AT_DISPATCH_SWITCH(dtype, name, ...)                        \
  [&] {                                                             \
    switch (const ::at::ScalarType dispatched = dtype) {            \
      __VA_ARGS__                                                   \
      default:                                                      \
        ::at::fail("", name, '<', ::at::toString(dispatched), '>'); \
    }                                                               \
  }()
#define AT_DISPATCH_CASE_AS(alias, dtype, ...)                     \
  case dtype: {                                                    \
    using alias = typename ::at::ScalarTypeToCPPType<dtype>::type; \
    return __VA_ARGS__();                                          \
  }
#define AT_DISPATCH_CASE(dtype, ...) AT_DISPATCH_CASE_AS(scalar_t, dtype, __VA_ARGS__)

#define AT_DISPATCH_CASE_FLOATING_TYPES(...) \
  AT_DISPATCH_CASE(::at::kFloat, __VA_ARGS__) AT_DISPATCH_CASE(::at::kDouble, __VA_ARGS__)
#define AT_DISPATCH_CASE_REDUCED_FLOATING_TYPES(...) \
  AT_DISPATCH_CASE(::at::kHalf, __VA_ARGS__) AT_DISPATCH_CASE(::at::kBFloat16, __VA_ARGS__)
#define AT_DISPATCH_CASE_INTEGRAL_TYPES(...)  \
  AT_DISPATCH_CASE(::at::kByte, __VA_ARGS__)  \
  AT_DISPATCH_CASE(::at::kChar, __VA_ARGS__)  \
  AT_DISPATCH_CASE(::at::kShort, __VA_ARGS__) \
  AT_DISPATCH_CASE(::at::kInt, __VA_ARGS__) AT_DISPATCH_CASE(::at::kLong, __VA_ARGS__)
#define AT_DISPATCH_CASE_ALL_TYPES(...) \
  AT_DISPATCH_CASE_INTEGRAL_TYPES(__VA_ARGS__) AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__)

#define AT_DISPATCH_FLOATING_TYPES(dtype, name, ...) \
  AT_DISPATCH_SWITCH(dtype, name, AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__))
#define AT_DISPATCH_FLOATING_TYPES_AND(a, dtype, name, ...) \
  AT_DISPATCH_SWITCH(                                       \
      dtype, name, AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(a, __VA_ARGS__))
#define AT_DISPATCH_FLOATING_TYPES_AND2(a, b, dtype, name, ...)                                    \
  AT_DISPATCH_SWITCH(dtype, name,                                                                  \
                     AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(a, __VA_ARGS__) \
                         AT_DISPATCH_CASE(b, __VA_ARGS__))
#define AT_DISPATCH_FLOATING_TYPES_AND3(a, b, c, dtype, name, ...)                                 \
  AT_DISPATCH_SWITCH(dtype, name,                                                                  \
                     AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(a, __VA_ARGS__) \
                         AT_DISPATCH_CASE(b, __VA_ARGS__) AT_DISPATCH_CASE(c, __VA_ARGS__))
#define AT_DISPATCH_REDUCED_FLOATING_TYPES(dtype, name, ...) \
  AT_DISPATCH_SWITCH(dtype, name, AT_DISPATCH_CASE_REDUCED_FLOATING_TYPES(__VA_ARGS__))
#define AT_DISPATCH_INTEGRAL_TYPES(dtype, name, ...) \
  AT_DISPATCH_SWITCH(dtype, name, AT_DISPATCH_CASE_INTEGRAL_TYPES(__VA_ARGS__))
#define AT_DISPATCH_INTEGRAL_TYPES_AND(a, dtype, name, ...) \
  AT_DISPATCH_SWITCH(                                       \
      dtype, name, AT_DISPATCH_CASE_INTEGRAL_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(a, __VA_ARGS__))
#define AT_DISPATCH_ALL_TYPES(dtype, name, ...) \
  AT_DISPATCH_SWITCH(dtype, name, AT_DISPATCH_CASE_ALL_TYPES(__VA_ARGS__))
#define AT_DISPATCH_ALL_TYPES_AND(a, dtype, name, ...) \
  AT_DISPATCH_SWITCH(dtype, name,                      \
                     AT_DISPATCH_CASE_ALL_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(a, __VA_ARGS__))
#define AT_DISPATCH_ALL_TYPES_AND2(a, b, dtype, name, ...)                                    \
  AT_DISPATCH_SWITCH(dtype, name,                                                             \
                     AT_DISPATCH_CASE_ALL_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(a, __VA_ARGS__) \
                         AT_DISPATCH_CASE(b, __VA_ARGS__))
#define AT_DISPATCH_ALL_TYPES_AND3(a, b, c, dtype, name, ...)                                 \
  AT_DISPATCH_SWITCH(dtype, name,                                                             \
                     AT_DISPATCH_CASE_ALL_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(a, __VA_ARGS__) \
                         AT_DISPATCH_CASE(b, __VA_ARGS__) AT_DISPATCH_CASE(c, __VA_ARGS__))
#define AT_DISPATCH_FLOATING_TYPES_AND_HALF(dtype, name, ...) \
  AT_DISPATCH_FLOATING_TYPES_AND(::at::kHalf, dtype, name, __VA_ARGS__)
#define AT_DISPATCH_INDEX_TYPES(dtype, name, ...)                          \
  AT_DISPATCH_SWITCH(dtype, name,                                          \
                     AT_DISPATCH_CASE_AS(index_t, ::at::kInt, __VA_ARGS__) \
                         AT_DISPATCH_CASE_AS(index_t, ::at::kLong, __VA_ARGS__))
