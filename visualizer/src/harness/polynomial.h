// Sums of products of numbered unknowns, which is what nearly every index is.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace warpwalk::harness {

using AtomId = uint32_t;

struct Term {
  std::vector<AtomId> atoms;  // sorted
  int64_t factor = 1;

  [[nodiscard]] bool has(AtomId atom) const;
  bool operator==(const Term&) const = default;
};

class Polynomial {
 public:
  Polynomial() = default;
  explicit Polynomial(Term term);
  static Polynomial number(int64_t value) { return Polynomial({.factor = value}); }
  static Polynomial of(AtomId atom) { return Polynomial({.atoms = {atom}}); }

  [[nodiscard]] const std::vector<Term>& terms() const { return terms_; }
  [[nodiscard]] bool empty() const { return terms_.empty(); }  // it is 0
  [[nodiscard]] std::optional<int64_t> constant() const;
  [[nodiscard]] std::optional<AtomId> atom() const;  // if it is just that

  [[nodiscard]] Polynomial where(const std::function<bool(const Term&)>& keep) const;
  // What multiplies an atom.
  [[nodiscard]] Polynomial coefficient(AtomId atom) const;

  // If nothing is left over, and the divisor has an atom that is a term by itself.
  [[nodiscard]] std::optional<Polynomial> divided_by(const Polynomial& divisor) const;

  Polynomial operator+(const Polynomial& other) const;
  Polynomial operator-(const Polynomial& other) const { return *this + other * number(-1); }
  Polynomial operator*(const Polynomial& other) const;
  bool operator==(const Polynomial&) const = default;

 private:
  void add(Term term);

  std::vector<Term> terms_;  // in the order of their atoms, and none with a factor of 0
};

}  // namespace warpwalk::harness
