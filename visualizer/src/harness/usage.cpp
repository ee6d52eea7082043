// Questions about the values in a Usage. walk.cpp fills it in.
#include "harness/usage.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "harness/formula.h"
#include "lang/name_list.h"

namespace warpwalk::harness {
namespace {

bool is_division(const Atom& atom) {
  return atom.kind == Atom::Kind::Quotient || atom.kind == Atom::Kind::Remainder;
}

std::optional<Formula> formula_of_atom(const Usage& usage, AtomId id) {
  const Atom& atom = usage.atoms[id];
  if (id >= block_size(0) && id < grid_size(0)) {
    const int axis = static_cast<int>(id - block_size(0));
    return axis < usage.block_axes() ? usage.block_name(axis) : "1";
  }
  if (atom.kind == Atom::Kind::Input) return usage.inputs[atom.index].name;
  if (!is_division(atom)) return std::nullopt;
  const auto a = usage.formula_of(atom.a);
  const auto b = usage.formula_of(atom.b);
  if (!a || !b) return std::nullopt;
  return bracketed(*a) + (atom.kind == Atom::Kind::Quotient ? " / " : " % ") + bracketed(*b);
}

std::string axis_name(const std::string& stem, int axis, int axes) {
  return axes == 1 ? stem : stem + '_' + static_cast<char>('x' + axis);
}

}  // namespace

Sources Usage::sources_of(const Term& term) const {
  Sources all = 0;
  for (const AtomId atom : term.atoms) all |= atoms[atom].sources;
  return all;
}

Sources Usage::sources_of(const Polynomial& value) const {
  Sources all = 0;
  for (const Term& term : value.terms()) all |= sources_of(term);
  return all;
}

Polynomial Usage::part(const Polynomial& value, Sources any) const {
  return value.where([&](const Term& term) { return (sources_of(term) & any) != 0; });
}

bool Usage::involves(const Polynomial& value, AtomId atom) const {
  for (const Term& term : value.terms()) {
    for (const AtomId each : term.atoms) {
      const Atom& inner = atoms[each];
      if (each == atom) return true;
      if (each > atom && is_division(inner) && (involves(inner.a, atom) || involves(inner.b, atom)))
        return true;
    }
  }
  return false;
}

Polynomial Usage::stride_of(const Term& term) const {
  Term stride{.atoms = term.atoms};
  std::erase_if(stride.atoms, [&](AtomId atom) { return atoms[atom].sources != kInputs; });
  return Polynomial(std::move(stride));
}

const Input* Usage::next_stride(const Polynomial& offset, const Polynomial& stride) const {
  for (const Term& term : offset.terms()) {
    // A loop may move a pointer by whole rows.
    Polynomial moved = stride_of(term);
    for (const AtomId atom : term.atoms) {
      if (atoms[atom].kind == Atom::Kind::Counter && atoms[atom].a.terms().size() == 1)
        moved = moved * stride_of(atoms[atom].a.terms()[0]);
    }
    if ((sources_of(term) & kVarying) == 0) continue;
    for (const Input& each : inputs) {
      if (moved == stride * Polynomial::of(each.atom)) return &each;
    }
  }
  return nullptr;
}

const Input* Usage::input(const Polynomial& value) const {
  const auto atom = value.atom();
  return atom && atoms[*atom].kind == Atom::Kind::Input ? &inputs[atoms[*atom].index] : nullptr;
}

std::vector<Polynomial> Usage::divisors() const {
  std::vector<Polynomial> found;
  for (const Atom& atom : atoms) {
    if (is_division(atom) && depends(atom.a, kVarying) && sources_of(atom.b) == kInputs)
      found.push_back(atom.b);
  }
  return found;
}

bool Usage::calls(std::string_view list) const {
  return std::ranges::any_of(natives,
                             [&](const std::string& name) { return lang::is_listed(name, list); });
}

int Usage::block_axes() const { return std::bit_width<unsigned>((indices & kThreads) | 1U); }

int Usage::grid_axes() const {
  return std::bit_width<unsigned>((indices & kBlocks) / kBlockX | 1U);
}

std::string Usage::free_name(std::string wanted) const {
  while (taken.contains(wanted)) wanted += '_';
  return wanted;
}

std::string Usage::block_name(int axis) const {
  return free_name(axis_name("block", axis, block_axes()));
}

std::string Usage::grid_name(int axis) const {
  return free_name(axis_name("grid", axis, grid_axes()));
}

std::optional<Formula> Usage::formula_of(const Polynomial& value) const {
  // A product of sums is written as one, and not multiplied out.
  for (const Polynomial& divisor : divisors()) {
    const auto rest = divisor.terms().size() > 1 ? value.divided_by(divisor) : std::nullopt;
    if (!rest || rest->constant()) continue;
    const auto a = formula_of(*rest);
    const auto b = formula_of(divisor);
    if (a && b) return times(*a, *b);
  }
  // What is added comes first, and a number last.
  std::vector<Term> terms = value.terms();
  std::ranges::stable_partition(
      terms, [](const Term& term) { return term.factor > 0 && !term.atoms.empty(); });
  std::ranges::stable_partition(terms, [](const Term& term) { return !term.atoms.empty(); });
  Formula sum;
  for (const Term& term : terms) {
    Formula product = std::to_string(term.factor).substr(term.factor < 0 ? 1 : 0);
    for (const AtomId atom : term.atoms) {
      const auto factor = formula_of_atom(*this, atom);
      if (!factor) return std::nullopt;
      product = times(product, *factor);
    }
    if (sum.empty() && term.factor < 0) sum = "0";
    if (!sum.empty()) sum += term.factor < 0 ? " - " : " + ";
    sum += product;
  }
  return sum.empty() ? "0" : sum;
}

Polynomial Usage::divide(Atom::Kind kind, const Polynomial& a, const Polynomial& b) {
  const bool quotient = kind == Atom::Kind::Quotient;
  if (const auto divisor = b.constant(); divisor && *divisor > 0) {
    if (const auto dividend = a.constant())
      return Polynomial::number(quotient ? *dividend / *divisor : *dividend % *divisor);
    Polynomial exact;
    for (const Term& term : a.terms())
      exact = exact + Polynomial({term.atoms, term.factor / *divisor});
    if (exact * b == a) return quotient ? exact : Polynomial();
  }
  for (AtomId known = 0; known < atoms.size(); ++known) {
    if (atoms[known].kind == kind && atoms[known].a == a && atoms[known].b == b)
      return Polynomial::of(known);
  }
  return add_atom({.kind = kind,
                   .sources = static_cast<Sources>(sources_of(a) | sources_of(b)),
                   .a = a,
                   .b = b});
}

Polynomial Usage::add_atom(Atom atom) {
  atoms.push_back(std::move(atom));
  return Polynomial::of(static_cast<AtomId>(atoms.size() - 1));
}

}  // namespace warpwalk::harness
