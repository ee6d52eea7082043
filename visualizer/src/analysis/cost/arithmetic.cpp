#include "analysis/cost/arithmetic.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace warpwalk::analysis::cost {
namespace {

using lang::Op;
using lang::Scalar;

constexpr int kMostAlignment = 16;

class Selector {
 public:
  Selector(WarpCode& code, Scalar type) : code_(code), type_(type) {}

  Symbol of_floats(Op op, Symbol a, Symbol b, std::string_view within) {
    const Recipe& recipe = wide() ? kDouble : kFloat;
    switch (op) {
      case Op::Neg:
        return a;
      case Op::Mul:
        return {make(op, recipe, a, b, Operation::Kind::Product)};
      case Op::Div:
        // Only a power of two has an exact reciprocal.
        if (b.is_constant() && std::countr_zero(b.addend) >= (wide() ? 52 : 23))
          return of_floats(Op::Mul, a, b, within);
        return {make(op, recipe_of_division(type_, within), a, b)};
      case Op::Compare:
        return {predicate(wide() ? kDouble : kInteger, a, b)};
      default:
        return {fuse(op, recipe, recipe, a, b)};
    }
  }

  Symbol of_integers(Op op, Symbol a, Symbol b) {
    a = normalised(a);
    b = normalised(b);
    switch (op) {
      case Op::Add:
        return sum(a, b);
      case Op::Sub:
        if (b.is_constant()) return {a.node, a.addend - b.addend};
        return {fuse(op, integer(), kMultiply, {a.node}, {b.node}), a.addend - b.addend};
      case Op::Mul:
        if (a.is_constant()) std::swap(a, b);
        if (b.is_constant()) return scaled(a, b.addend);
        return {make(op, wide() ? kWideMultiply : kMultiply, a, b, Operation::Kind::Product)};
      case Op::Div:
      case Op::Rem:
        return divided(op, whole(a), whole(b));
      case Op::Compare:
        if (b.is_constant()) return {predicate(integer(), {a.node}, {0, b.addend - a.addend})};
        return {predicate(integer(), whole(a), whole(b))};
      default:
        return of_bits(op, a, b);
    }
  }

  Symbol element(Symbol pointer, Symbol index, uint64_t size) {
    index = normalised(index);
    // An unsigned index may wrap round, so its constant cannot move into a 64-bit address.
    if (type_ == Scalar::U32 && !pointer.is_constant() && !index.is_constant())
      index = whole(index);
    const Symbol address =
        sum(pointer, index.is_constant() ? Symbol{0, index.addend * size} : scaled(index, size));
    if (code_[pointer.node].words != 1 && address.node != pointer.node)
      code_[address.node].words = 2;
    return address;
  }

  // Numba adds the length to an index that is negative, unless it can tell that none is.
  Symbol wrapped(Symbol index, Symbol length) {
    if (index.is_constant() || code_[index.node].natural) return index;
    index = whole(index);
    const Node sign = make(Op::Shr, kInteger, index, {});
    code_[sign].words = 1;
    const Node addend = make(Op::And, kWideInteger, {sign}, length);
    return {make(Op::Subscript, kWideInteger, index, {addend})};
  }

  Symbol converted(Scalar from, Symbol a) {
    if (type_ == Scalar::Bool) return {predicate(kInteger, a, {})};
    if (from == type_ || (!lang::is_float(from) && !lang::is_float(type_))) return a;
    if (lang::is_float(from) && lang::is_float(type_)) return {make(Op::Convert, kWidening, a, {})};
    // Only a float of 32 bits from an integer of 32 avoids the slow pipe.
    const bool quick = type_ == Scalar::F32 && lang::size_of(from) == 4;
    return {
        make(Op::Convert, quick ? kInteger : kSpecial, lang::is_float(from) ? a : whole(a), {})};
  }

 private:
  [[nodiscard]] bool wide() const { return lang::size_of(type_) == 8; }
  [[nodiscard]] const Recipe& integer() const { return wide() ? kWideInteger : kInteger; }
  [[nodiscard]] Symbol normalised(Symbol value) const {
    if (!wide()) value.addend = static_cast<int32_t>(value.addend);
    return value;
  }
  Symbol whole(Symbol value) {
    return value.is_constant() ? value : Symbol{in_register(code_, value)};
  }
  int alignment_of(Symbol value) { return cost::alignment_of(code_, value); }

  [[nodiscard]] WarpCode::Key key_of(Op op, Symbol a, Symbol b) const {
    return WarpCode::key_of({static_cast<uint64_t>(op) << 8 | static_cast<uint64_t>(type_),
                             uint64_t{a.node} << 32 | b.node, a.addend, b.addend});
  }
  Node make(Op op, const Recipe& recipe, Symbol a, Symbol b,
            Operation::Kind kind = Operation::Kind::Arithmetic) {
    return code_.add(key_of(op, a, b), {.recipe = &recipe,
                                        .kind = kind,
                                        .words = static_cast<uint8_t>(wide() ? 2 : 1),
                                        .sources = {a.node, b.node}});
  }
  Node predicate(const Recipe& recipe, Symbol a, Symbol b) {
    const Node node = make(Op::Compare, recipe, a, b);
    code_[node].words = 0;
    return node;
  }

  // The product stays too, but only if something else needs it.
  Node fuse(Op op, const Recipe& alone, const Recipe& fused, Symbol a, Symbol b) {
    const WarpCode::Key key = key_of(op, a, b);
    if (const Node known = code_.find(key)) return known;
    const Node node = make(op, alone, a, b);
    code_[node].alignment = std::min(alignment_of(a), alignment_of(b));
    for (const auto& [product, other] : {std::pair(b, a), std::pair(a, b)}) {
      const Operation& factors = code_[product.node];
      if (factors.kind != Operation::Kind::Product) continue;
      code_[node].recipe = factors.recipe == &kWideMultiply ? &kWideMultiply : &fused;
      code_[node].sources = {factors.sources[0], factors.sources[1], other.node};
      return node;
    }
    if (&alone == &kInteger) take_in(node, Operation::Kind::Sum);
    return node;
  }

  // One instruction adds three integers, or does any logic on three.
  void take_in(Node node, Operation::Kind kind) {
    Operation& outer = code_[node];
    const auto [a, b, none] = outer.sources;
    outer.kind = kind;
    for (const auto& [inner, other] : {std::pair(a, b), std::pair(b, a)}) {
      if (code_[inner].kind != kind) continue;
      outer.sources = {code_[inner].sources[0], code_[inner].sources[1], other};
      outer.kind = Operation::Kind::Arithmetic;
      break;
    }
  }

  Symbol sum(Symbol a, Symbol b) {
    const uint64_t addend = a.addend + b.addend;
    const auto [first, second] = std::minmax(a.node, b.node);
    if (first == 0) return {second, addend};
    return {fuse(Op::Add, integer(), wide() ? kWideInteger : kMultiply, {first}, {second}), addend};
  }

  Symbol scaled(Symbol value, uint64_t factor) {
    if (factor == 0) return {};
    if (factor == 1) return value;
    const Node node = make(Op::Mul, kMultiply, {value.node}, {0, factor}, Operation::Kind::Product);
    code_[node].alignment =
        std::min(kMostAlignment, alignment_of({value.node}) + std::countr_zero(factor));
    return {node, value.addend * factor};
  }

  Symbol of_bits(Op op, Symbol a, Symbol b) {
    constexpr uint64_t kShiftMask = 63;
    if (op == Op::Shl && b.is_constant()) return scaled(a, uint64_t{1} << (b.addend & kShiftMask));
    const Node made_before = code_.end();
    const Node node = make(op, integer(), whole(a), whole(b));
    if (node >= made_before && op >= Op::And && op <= Op::Xor) {
      const Node shifted = code_[a.node].sources[0];
      const bool rotates =
          op == Op::Or && shifted != 0 && code_[a.node].sources == code_[b.node].sources;
      if (rotates) code_[node].sources = {shifted};
      if (!rotates) take_in(node, Operation::Kind::Logic);
    }
    if (op == Op::And) code_[node].alignment = std::max(alignment_of(a), alignment_of(b));
    return {node};
  }

  Symbol divided(Op op, Symbol a, Symbol b) {
    Node quotient = 0;
    if (!b.is_constant()) {
      // An index is mostly small, whatever its type, and a product of two wide values is not.
      const Recipe& wide_way =
          code_[a.node].recipe == &kWideMultiply ? kLargeQuotient : kWideQuotient;
      quotient = wide() ? make(Op::Div, wide_way, a, b)
                        : make(Op::Div, kQuotient, a, {make(Op::Not, kReciprocal, b, b)});
    } else if (b.addend == 1) {
      return op == Op::Div ? a : Symbol{};
    } else if (std::has_single_bit(b.addend)) {
      return {make(op, integer(), a, b)};
    } else {
      quotient = make(Op::Div, wide() ? kWideQuotientByConstant : kQuotientByConstant, a, b);
    }
    return {op == Op::Div ? quotient : make(op, kMultiply, {quotient}, a)};
  }

  WarpCode& code_;
  Scalar type_;
};

}  // namespace

Symbol compute(WarpCode& code, const lang::Instruction& instruction, Symbol a, Symbol b,
               std::string_view within) {
  Selector selector(code, instruction.type);
  const Op op = instruction.op == Op::Branch ? Op::Compare : instruction.op;
  if (op == Op::Convert) return selector.converted(instruction.from, a);
  if (op == Op::Subscript) return selector.wrapped(a, b);
  if (op == Op::Index) return selector.element(a, b, instruction.imm);
  if (lang::is_float(instruction.type)) return selector.of_floats(op, a, b, within);
  return selector.of_integers(op, a, b);
}

int alignment_of(WarpCode& code, Symbol value) {
  const int known = value.is_constant() ? kMostAlignment : code[value.node].alignment;
  return std::min(known, std::countr_zero(value.addend));
}

Node in_register(WarpCode& code, Symbol value) {
  if (value.is_constant() || value.addend == 0) return value.node;
  return code.add(WarpCode::key_of({value.node, value.addend}),
                  {.recipe = &kInteger, .words = code[value.node].words, .sources = {value.node}});
}

}  // namespace warpwalk::analysis::cost
