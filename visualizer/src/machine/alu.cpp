// Each loop here covers every lane and has no branch, so the compiler turns it into vector code.
// Inactive lanes hold anything at all, so no operation may trap on any input.
#include "machine/alu.h"

#include <cmath>
#include <functional>
#include <limits>
#include <type_traits>

#include "machine/floats.h"

namespace warpwalk::machine {
namespace {

using lang::Op;
using lang::Relation;
using lang::Scalar;
using Floats [[gnu::vector_size(16)]] = float;

template <class T>
constexpr bool kSignedInteger = std::is_integral_v<T> && std::is_signed_v<T>;

// Integers are computed as unsigned ones, which wrap.
template <class T>
constexpr auto wrapping(T value) {
  if constexpr (std::is_integral_v<T>) {
    return static_cast<std::make_unsigned_t<T>>(value);
  } else {
    return value;
  }
}

// A rule has `apply`, and `undefined` if some inputs have no defined result. `suspects` is
// a cheaper test for four `int`s, which sets the top bit of at least the undefined ones.
namespace rule {

struct Add {
  template <class T>
  static T apply(T a, T b) {
    return wrapping(a) + wrapping(b);
  }
  template <class T>
    requires kSignedInteger<T>
  static bool undefined(T a, T b) {
    return ((a ^ apply(a, b)) & (b ^ apply(a, b))) < 0;
  }
  static Quad suspects(Quad a, Quad b) { return (a ^ (a + b)) & (b ^ (a + b)); }
};

struct Sub {
  template <class T>
  static T apply(T a, T b) {
    return wrapping(a) - wrapping(b);
  }
  template <class T>
    requires kSignedInteger<T>
  static bool undefined(T a, T b) {
    return ((a ^ b) & (a ^ apply(a, b))) < 0;
  }
  static Quad suspects(Quad a, Quad b) { return (a ^ b) & (a ^ (a - b)); }
};

struct Mul {
  template <class T>
  static T apply(T a, T b) {
    return wrapping(a) * wrapping(b);
  }
  template <class T>
    requires kSignedInteger<T>
  static bool undefined(T a, T b) {
    T product;
    return __builtin_mul_overflow(a, b, &product);
  }
  static Quad suspects(Quad a, Quad b) {
    using Integers [[gnu::vector_size(16)]] = int32_t;
    const Floats product = __builtin_convertvector(std::bit_cast<Integers>(a), Floats) *
                           __builtin_convertvector(std::bit_cast<Integers>(b), Floats);
    return std::bit_cast<Quad>(product * product > 4.0e18F);
  }
};

struct Div {
  template <class T>
  static T apply(T a, T b) {
    if constexpr (!std::is_integral_v<T>) {
      return a / b;
    } else {
      const T divisor = undefined(a, b) ? 1 : b;
      // Doubles divide 32-bit integers exactly enough, and in vectors.
      const T quotient =
          sizeof(T) == 4 ? static_cast<T>(static_cast<double>(a) / divisor) : a / divisor;
      return b == 0 ? static_cast<T>(-1) : quotient;  // as an H100 gives
    }
  }
  template <std::integral T>
  static bool undefined(T a, T b) {
    return b == 0 || (kSignedInteger<T> && a == std::numeric_limits<T>::min() && b == T(-1));
  }
};

struct Rem : Div {
  template <class T>
  static T apply(T a, T b) {
    return Sub::apply(a, Mul::apply(Div::apply(a, b), b));
  }
};

// Python's division, whose remainder has the sign of the divisor.
struct FlooredDiv : Div {
  static bool rounds_up(int64_t a, int64_t b) {
    return (a < 0) != (b < 0) && Rem::apply(a, b) != 0;
  }
  static int64_t apply(int64_t a, int64_t b) {
    return Sub::apply<int64_t>(Div::apply(a, b), rounds_up(a, b) ? 1 : 0);
  }
};

struct FlooredRem : Div {
  static int64_t apply(int64_t a, int64_t b) {
    return Add::apply(Rem::apply(a, b), FlooredDiv::rounds_up(a, b) ? b : 0);
  }
};

struct Subscript {
  static int64_t apply(int64_t index, int64_t length) {
    return Add::apply(index, index < 0 ? length : 0);
  }
  static bool undefined(int64_t index, int64_t length) {
    return wrapping(apply(index, length)) >= wrapping(length);
  }
};

template <class Function>
struct Plain {
  template <class T>
  static T apply(T a, T b) {
    return Function{}(a, b);
  }
};

struct Shift {
  template <class T>
  static bool undefined(T /*a*/, T b) {
    return static_cast<uint32_t>(b) >= 8 * sizeof(T);
  }
};

// The device does not wrap a count that is too large.
struct Shl : Shift {
  template <class T>
  static T apply(T a, T b) {
    return undefined(a, b) ? 0 : wrapping(a) << static_cast<uint32_t>(b);
  }
};

struct Shr : Shift {
  template <class T>
  static T apply(T a, T b) {
    return undefined(a, b) ? a >> (8 * sizeof(T) - 1) >> 1 : a >> static_cast<uint32_t>(b);
  }
};

struct Neg {
  template <class T>
  static T apply(T a, T /*b*/) {
    return -wrapping(a);
  }
  template <class T>
    requires kSignedInteger<T>
  static bool undefined(T a, T /*b*/) {
    return a == std::numeric_limits<T>::min();
  }
};

struct Not {
  template <class T>
  static T apply(T a, T /*b*/) {
    return ~a;
  }
};

}  // namespace rule

template <bool OnDevice, class To, class From>
To convert_value(From value) {
  if constexpr (std::is_same_v<To, bool>) {
    return value != 0;
  } else if constexpr (std::is_integral_v<To> && std::is_floating_point_v<From>) {
    return OnDevice ? truncate_on_device<To>(value) : truncate_on_host<To>(value);
  } else {
    return static_cast<To>(value);
  }
}

// The host negates by flipping a bit. The device subtracts, so its NaN does not change sign.
template <bool OnDevice, class Rule, class T>
T apply_rule(T a, T b) {
  const T result = Rule::apply(a, b);
  if constexpr (std::is_integral_v<T> || (!OnDevice && std::is_same_v<Rule, rule::Neg>)) {
    return result;
  } else {
    return std::isnan(result) ? nan_from(OnDevice, a, b) : result;
  }
}

template <uint32_t Lanes>
struct Operations {
  using Values = Halves<Lanes>;
  using Mask = Active<Lanes>;
  static constexpr bool kOnDevice = Lanes > 1;

  template <class Test>
  static LaneMask lanes_where(const Mask& active, Test test) {
    LaneMask found = 0;
#pragma clang loop unroll(disable)
    for (uint32_t lane = 0; lane < Lanes; ++lane) found |= test(lane) ? kLaneBits[lane] : 0;
    return Lanes == 1 ? found : found & active.bits;
  }

  template <class Compute>
  static LaneMask produce(Values& dst, const Mask& active, Compute compute) {
    Values result;
    if constexpr (Lanes == 1) result = {};
    for (uint32_t lane = 0; lane < Lanes; ++lane) result.set(lane, compute(lane));
    active.blend(dst, result, sizeof(compute(0)) == 8);
    return 0;
  }

  // Writes a float result only if it is finite in every lane. Otherwise returns the other lanes.
  template <class Compute>
  static LaneMask produce_if_finite(Values& dst, const Mask& active, Compute compute) {
    using T = decltype(compute(0));
    constexpr uint32_t kExponent = sizeof(T) == 8 ? 0x7FF00000 : 0x7F800000;
    Values result;
    for (uint32_t lane = 0; lane < Lanes; ++lane) result.set(lane, compute(lane));
    const auto& tops = sizeof(T) == 8 ? result.high : result.low;
    const LaneMask others =
        lanes_where(active, [&](uint32_t lane) { return (tops[lane] & kExponent) == kExponent; });
    if (others == 0) active.blend(dst, result, sizeof(T) == 8);
    return others;
  }

  template <class Rule, class T>
  static LaneMask finite_binary(Values& dst, const Values& a, const Values& b, const Mask& active,
                                uint32_t /*imm*/) {
    if constexpr (std::is_same_v<T, float>) {
      if (all_finite<Rule>(dst, a, b, active)) return 0;
    }
    return finite_in_lanes<Rule, T>(dst, a, b, active);
  }

  // The commonest work of all, spelt out so that the result stays in the processor's registers.
  template <class Rule>
  static bool all_finite(Values& dst, const Values& a, const Values& b, const Mask& active) {
    std::array<uint32_t, Lanes> result;
    Quad not_finite{};
    for_each_quad([&](uint32_t lane) {
      const Floats quad = Rule::apply(read_as<Floats>(&a.low[lane]), read_as<Floats>(&b.low[lane]));
      write_as(&result[lane], quad);
      not_finite |= std::bit_cast<Quad>(quad - quad);  // NOLINT(misc-redundant-expression)
    });
    if (any_of(not_finite)) return false;
    active.blend(dst.low, result);
    return true;
  }

  template <class Rule, class T>
  [[gnu::noinline]] static LaneMask finite_in_lanes(Values& dst, const Values& a, const Values& b,
                                                    const Mask& active) {
    return produce_if_finite(dst, active, [&](uint32_t lane) -> T {
      return Rule::apply(a.template get<T>(lane), b.template get<T>(lane));
    });
  }

  static LaneMask finite_narrowing(Values& dst, const Values& a, const Values& /*b*/,
                                   const Mask& active, uint32_t /*imm*/) {
    return produce_if_finite(dst, active, [&](uint32_t lane) {
      return static_cast<float>(a.template get<double>(lane));
    });
  }

  // Likewise for an `int`'s sum, difference or product, unless it may have overflowed.
  template <class Rule>
  static bool all_in_range(Values& dst, const Values& a, const Values& b, const Mask& active) {
    std::array<uint32_t, Lanes> result;
    Quad signs{};
    for_each_quad([&](uint32_t lane) {
      const auto x = read_as<Quad>(&a.low[lane]);
      const auto y = read_as<Quad>(&b.low[lane]);
      write_as(&result[lane], Rule::apply(x, y));
      signs |= Rule::suspects(x, y) & read_as<Quad>(&active.words[lane]);
    });
    if (any_of(signs >> 31)) return false;
    active.blend(dst.low, result);
    return true;
  }

  template <class Rule, class T>
  static LaneMask undefined_lanes(const Values& a, const Values& b, const Mask& active) {
    return lanes_where(active, [&](uint32_t lane) {
      return Rule::undefined(a.template get<T>(lane), b.template get<T>(lane));
    });
  }

  template <class Rule, class T, bool Checked>
  static LaneMask binary(Values& dst, const Values& a, const Values& b, const Mask& active,
                         uint32_t /*imm*/) {
    if constexpr (Lanes > 1 && Checked && std::is_same_v<T, int32_t> &&
                  requires { Rule::suspects; }) {
      if (all_in_range<Rule>(dst, a, b, active)) return 0;
    }
    if constexpr (Checked) {
      if (const LaneMask faults = undefined_lanes<Rule, T>(a, b, active)) return faults;
    }
    return produce(dst, active, [&](uint32_t lane) -> T {
      return apply_rule<kOnDevice, Rule>(a.template get<T>(lane), b.template get<T>(lane));
    });
  }

  template <class Holds, class T>
  static LaneMask compare(Values& dst, const Values& a, const Values& b, const Mask& active,
                          uint32_t /*imm*/) {
    return produce(dst, active, [&](uint32_t lane) -> uint32_t {
      return Holds{}(a.template get<T>(lane), b.template get<T>(lane));
    });
  }

  template <class Holds, class T>
  static LaneMask test(Values& /*dst*/, const Values& a, const Values& b, const Mask& active,
                       uint32_t /*imm*/) {
    return lanes_where(active, [&](uint32_t lane) {
      return Holds{}(a.template get<T>(lane), b.template get<T>(lane));
    });
  }

  template <class To, class From>
  static LaneMask convert(Values& dst, const Values& a, const Values& /*b*/, const Mask& active,
                          uint32_t /*imm*/) {
    return produce(dst, active, [&](uint32_t lane) {
      return +convert_value<kOnDevice, To>(a.template get<From>(lane));  // + extends a narrow one
    });
  }

  template <class T>
  static LaneMask index(Values& dst, const Values& a, const Values& b, const Mask& active,
                        uint32_t scale) {
    if constexpr (Lanes > 1) {
      if (index_low_halves<T>(dst, a, b, active, scale)) return 0;
    }
    return produce(dst, active, [&](uint32_t lane) {
      return a.template get<uint64_t>(lane) +
             static_cast<uint64_t>(b.template get<T>(lane)) * scale;
    });
  }

  // Nearly always the index is small, not negative and in bounds, and is then its own result.
  static LaneMask subscript(Values& dst, const Values& a, const Values& b, const Mask& active,
                            uint32_t imm) {
    uint32_t unusual = 0;
    for (uint32_t lane = 0; lane < Lanes; ++lane)
      unusual |= (a.high[lane] | (a.low[lane] >= b.low[lane] ? 1 : 0)) & active.words[lane];
    if (unusual != 0) return binary<rule::Subscript, int64_t, true>(dst, a, b, active, imm);
    active.blend(dst, a, true);
    return 0;
  }

  // Nearly always the index is small and not negative, and then the high half does not change.
  template <class T>
  static bool index_low_halves(Values& dst, const Values& a, const Values& b, const Mask& active,
                               uint32_t scale) {
    const uint32_t too_large = ~(uint32_t{INT32_MAX} >> std::bit_width(scale >> 1) >> 1);
    std::array<uint32_t, Lanes> low;
    uint32_t unsafe = 0;
    for (uint32_t lane = 0; lane < Lanes; ++lane) {
      low[lane] = a.low[lane] + b.low[lane] * scale;
      const uint32_t upper = sizeof(T) == 8 ? b.high[lane] : 0;
      unsafe |= ((b.low[lane] & too_large) | (a.low[lane] >> 31) | upper) & active.words[lane];
    }
    if (unsafe != 0) return false;
    active.blend(dst.low, low);
    if (&dst != &a) active.blend(dst.high, a.high);
    return true;
  }
};

template <class Visit>
auto with_exact_type(Scalar type, Visit visit) {
  switch (type) {
    case Scalar::Bool:
      return visit(bool{});
    case Scalar::I8:
      return visit(int8_t{});
    case Scalar::U8:
      return visit(uint8_t{});
    case Scalar::I16:
      return visit(int16_t{});
    case Scalar::U16:
      return visit(uint16_t{});
    default:
      return with_register_type(type, visit);
  }
}

template <class Visit>
auto with_relation(Relation relation, Visit visit) {
  switch (relation) {
    case Relation::Eq:
      return visit(std::equal_to<>{});
    case Relation::Ne:
      return visit(std::not_equal_to<>{});
    case Relation::Lt:
      return visit(std::less<>{});
    case Relation::Le:
      return visit(std::less_equal<>{});
    case Relation::Gt:
      return visit(std::greater<>{});
    default:
      return visit(std::greater_equal<>{});
  }
}

template <uint32_t Lanes, class Rule, class T>
Operation<Lanes> operation_for_rule(bool checked) {
  if constexpr (requires(T value) { Rule::undefined(value, value); }) {
    if (checked) return &Operations<Lanes>::template binary<Rule, T, true>;
  } else if constexpr (Lanes > 1 && std::is_floating_point_v<T>) {
    if (checked) return &Operations<Lanes>::template finite_binary<Rule, T>;
  }
  return &Operations<Lanes>::template binary<Rule, T, false>;
}

template <uint32_t Lanes, class T>
Operation<Lanes> integer_operation(Op op, bool checked) {
  switch (op) {
    case Op::Rem:
      return operation_for_rule<Lanes, rule::Rem, T>(checked);
    case Op::And:
      return operation_for_rule<Lanes, rule::Plain<std::bit_and<>>, T>(checked);
    case Op::Or:
      return operation_for_rule<Lanes, rule::Plain<std::bit_or<>>, T>(checked);
    case Op::Xor:
      return operation_for_rule<Lanes, rule::Plain<std::bit_xor<>>, T>(checked);
    case Op::Shl:
      return operation_for_rule<Lanes, rule::Shl, T>(checked);
    case Op::Shr:
      return operation_for_rule<Lanes, rule::Shr, T>(checked);
    case Op::Not:
      return operation_for_rule<Lanes, rule::Not, T>(checked);
    case Op::Index:
      return &Operations<Lanes>::template index<T>;
    default:
      return nullptr;
  }
}

template <uint32_t Lanes>
Operation<Lanes> python_operation(Op op, bool checked) {
  if (op == Op::Div) return operation_for_rule<Lanes, rule::FlooredDiv, int64_t>(checked);
  if (op == Op::Rem) return operation_for_rule<Lanes, rule::FlooredRem, int64_t>(checked);
  return checked ? &Operations<Lanes>::subscript
                 : operation_for_rule<Lanes, rule::Subscript, int64_t>(false);
}

template <uint32_t Lanes, class T>
Operation<Lanes> typed_operation(const lang::Instruction& instruction, bool checked) {
  using All = Operations<Lanes>;
  switch (instruction.op) {
    case Op::Add:
      return operation_for_rule<Lanes, rule::Add, T>(checked);
    case Op::Sub:
      return operation_for_rule<Lanes, rule::Sub, T>(checked);
    case Op::Mul:
      return operation_for_rule<Lanes, rule::Mul, T>(checked);
    case Op::Div:
      return operation_for_rule<Lanes, rule::Div, T>(checked);
    case Op::Neg:
      return operation_for_rule<Lanes, rule::Neg, T>(checked);
    case Op::Convert:
      if constexpr (Lanes > 1 && std::is_same_v<T, double>) {
        if (checked && instruction.type == Scalar::F32) return &All::finite_narrowing;
      }
      return with_exact_type(instruction.type, []<class To>(To) -> Operation<Lanes> {
        return &All::template convert<To, T>;
      });
    case Op::Compare:
    case Op::Branch:
      return with_relation(instruction.relation, [&]<class Holds>(Holds) -> Operation<Lanes> {
        if (instruction.op == Op::Branch) return &All::template test<Holds, T>;
        return &All::template compare<Holds, T>;
      });
    default:
      if constexpr (std::is_integral_v<T>)
        return integer_operation<Lanes, T>(instruction.op, checked);
      return nullptr;
  }
}

}  // namespace

template <uint32_t Lanes>
Operation<Lanes> select_operation(const lang::Instruction& instruction, bool checked) {
  if (instruction.op == Op::Subscript || (instruction.flags & lang::kFloored) != 0)
    return python_operation<Lanes>(instruction.op, checked);
  checked = checked && (instruction.flags & lang::kUnchecked) == 0;
  const Scalar operands = instruction.op == Op::Convert ? instruction.from : instruction.type;
  return with_register_type(
      operands, [&]<class T>(T) { return typed_operation<Lanes, T>(instruction, checked); });
}

template Operation<1> select_operation<1>(const lang::Instruction&, bool);
template Operation<kWarpSize> select_operation<kWarpSize>(const lang::Instruction&, bool);

}  // namespace warpwalk::machine
