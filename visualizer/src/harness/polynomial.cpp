// Factors wrap around, as the machine's own arithmetic does.
#include "harness/polynomial.h"

#include <algorithm>
#include <utility>

namespace warpwalk::harness {

bool Term::has(AtomId atom) const { return std::ranges::binary_search(atoms, atom); }

Polynomial::Polynomial(Term term) { add(std::move(term)); }

void Polynomial::add(Term term) {
  auto place = std::ranges::lower_bound(terms_, term.atoms, {}, &Term::atoms);
  if (place != terms_.end() && place->atoms == term.atoms) {
    __builtin_add_overflow(place->factor, term.factor, &place->factor);
  } else {
    place = terms_.insert(place, std::move(term));
  }
  if (place->factor == 0) terms_.erase(place);
}

std::optional<int64_t> Polynomial::constant() const {
  if (terms_.empty()) return 0;
  if (terms_.size() > 1 || !terms_[0].atoms.empty()) return std::nullopt;
  return terms_[0].factor;
}

std::optional<AtomId> Polynomial::atom() const {
  if (terms_.size() != 1 || terms_[0].atoms.size() != 1 || terms_[0].factor != 1)
    return std::nullopt;
  return terms_[0].atoms[0];
}

Polynomial Polynomial::where(const std::function<bool(const Term&)>& keep) const {
  Polynomial kept;
  for (const Term& term : terms_) {
    if (keep(term)) kept.terms_.push_back(term);
  }
  return kept;
}

Polynomial Polynomial::coefficient(AtomId atom) const {
  Polynomial result;
  for (Term term : terms_) {
    if (!term.has(atom)) continue;
    term.atoms.erase(std::ranges::find(term.atoms, atom));
    result.add(std::move(term));
  }
  return result;
}

std::optional<Polynomial> Polynomial::divided_by(const Polynomial& divisor) const {
  const auto lead = std::ranges::find_if(divisor.terms_, [&](const Term& term) {
    return term.atoms.size() == 1 && divisor.coefficient(term.atoms[0]).constant() == 1;
  });
  if (lead == divisor.terms_.end()) return std::nullopt;
  Polynomial quotient;
  Polynomial rest = *this;
  // Each round lowers the power of that atom.
  for (Polynomial step; !(step = rest.coefficient(lead->atoms[0])).empty();) {
    quotient = quotient + step;
    rest = rest - step * divisor;
  }
  return rest.empty() ? std::optional(quotient) : std::nullopt;
}

Polynomial Polynomial::operator+(const Polynomial& other) const {
  Polynomial sum = *this;
  for (const Term& term : other.terms_) sum.add(term);
  return sum;
}

Polynomial Polynomial::operator*(const Polynomial& other) const {
  Polynomial product;
  for (const Term& left : terms_) {
    for (Term term : other.terms_) {
      for (const AtomId atom : left.atoms)
        term.atoms.insert(std::ranges::lower_bound(term.atoms, atom), atom);
      __builtin_mul_overflow(term.factor, left.factor, &term.factor);
      product.add(std::move(term));
    }
  }
  return product;
}

}  // namespace warpwalk::harness
