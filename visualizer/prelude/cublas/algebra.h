// The three things that all of BLAS comes down to: a sum, a product and a triangular solve, on
// matrices of any type and shape.
#pragma once

#include <cuda/routine.h>

extern "native" {
__host__ void __multiply(const __routine::Matrix* sums, double sign, const __routine::Matrix* a,
                         const __routine::Matrix* b);
}

namespace __cublas {

using namespace __routine;

struct Scalar {
  Scalar(double re = 0, double im = 0) : re(re), im(im) {}
  double re, im;

  bool is_zero() const { return re == 0 && im == 0; }
  double size() const { return fabs(re) + fabs(im); }  // as BLAS measures it
  Scalar conjugated() const { return {re, -im}; }
  Scalar negated() const { return {-re, -im}; }
  Scalar inverse() const {
    if (im == 0) return 1 / re;
    const double length = hypot(re, im);
    return {re / length / length, -im / length / length};
  }
};

inline Element widest(bool complex) {
  return {kDouble, complex, (unsigned char)(complex ? 16 : 8)};
}

// A dense matrix of the routine's own, which starts as zeros.
struct Workspace : Matrix {
  __host__ Workspace(Element element, Index rows, Index columns)
      : Matrix(calloc(rows * columns, element.bytes), element, rows, columns, rows) {}
  __host__ Workspace(const Matrix& original, Element element)
      : Workspace(element, original.rows, original.columns) {
    combine(part(0), 1, original.part(0), 0);
    if (original.element.complex)
      combine(part(1), original.conjugate ? -1 : 1, original.part(1), 0);
  }
  __host__ explicit Workspace(const Matrix& original) : Workspace(original, original.element) {}
  Workspace(const Workspace&) = delete;
  __host__ ~Workspace() { free(data); }
};

// to = alpha * from + beta * to, where both have elements. With a beta of 0, `to` is not read.
__host__ inline void add(const Matrix& to, Scalar alpha, const Matrix& from, Scalar beta) {
  if (!to.element.complex) return combine(to, alpha.re, from.part(0), beta.re);
  if (alpha.im == 0 && beta.im == 0) {
    combine(to.part(0), alpha.re, from.part(0), beta.re);
    if (!from.element.complex)
      return combine(to.part(1).band(from.below, from.above), beta.re, to.part(1), 0);
    return combine(to.part(1), from.conjugate ? -alpha.re : alpha.re, from.part(1), beta.re);
  }
  // Each part now needs both, and `from` may be `to`.
  const Workspace copy(from, widest(true));
  const Matrix source = copy.band(from.below, from.above);
  if (beta.im != 0) add(to, beta, to, 0), beta = 1;
  add(to, alpha.re, source, beta);
  combine(to.part(0), -alpha.im, source.part(1), 1);
  combine(to.part(1), alpha.im, source.part(0), 1);
}

// A matrix of the shape of `like`, with one value all over.
inline Matrix broadcast(const Scalar& value, const Matrix& like) {
  Matrix all(&value, widest(true), like.rows, like.columns, 0);
  all.row_step = 0;
  return all;
}

__host__ inline void fill(const Matrix& to, Scalar value) { add(to, 1, broadcast(value, to), 0); }

__host__ inline void scale(const Matrix& to, Scalar beta) {
  if (beta.is_zero()) return fill(to, 0);
  if (beta.re != 1 || beta.im != 0) add(to, beta, to, 0);
}

__host__ inline Scalar element_at(const Matrix& from, Index row, Index column) {
  Scalar value;
  add(Matrix(&value, widest(true), 1, 1, 1), 1, from.block(row, column, 1, 1), 0);
  return value;
}

__host__ inline void exchange(const Matrix& x, const Matrix& y) {
  const Workspace before(x);
  add(x, 1, y, 0);
  add(y, 1, before, 0);
}

// sums += a * b, in the reals. Each call of the native is short, and leaves out what a band lacks.
__host__ inline void accumulate(const Matrix& sums, double sign, const Matrix& a, const Matrix& b) {
  const Index depth = max(256LL, (1 << 18) / (sums.rows + sums.columns));
  const Index end = min(a.columns, min(a.rows + a.above, b.columns + b.below));
  for (Index k = max(0LL, max(-a.below, -b.above)); k < end; k += depth) {
    const Index count = min(depth, end - k);
    const Matrix left = a.block(0, k, a.rows, count), right = b.block(k, 0, count, b.columns);
    __multiply(&sums, sign, &left, &right);
  }
}

// c = alpha * a * b + beta * c. A GPU adds up a product with a vector in many short sums, which
// doubles come nearer to than one long sum of floats would.
__host__ inline void multiply(const Matrix& c, Scalar alpha, const Matrix& a, const Matrix& b,
                              Scalar beta) {
  if (alpha.is_zero()) return scale(c, beta);
  constexpr Index kBlock = 1024, kTileRows = 8, kTileColumns = 4;
  const bool wide = c.element.number >= kDouble || c.columns == 1;
  const Element sum = wide ? widest(false) : Element{kFloat, false, 4};
  const double a_sign = a.conjugate ? -1 : 1, b_sign = b.conjugate ? -1 : 1;
  for (Index j = 0; j < c.columns; j += kBlock) {
    for (Index i = 0; i < c.rows; i += kBlock) {
      const Index rows = min(kBlock, c.rows - i), columns = min(kBlock, c.columns - j);
      const Matrix left = a.block(i, 0, rows, a.columns), right = b.block(0, j, b.rows, columns);
      const Matrix target = c.block(i, j, rows, columns);
      const Index height = (rows + kTileRows - 1) / kTileRows * kTileRows;
      const Index width = (columns + kTileColumns - 1) / kTileColumns * kTileColumns;
      const Workspace re(sum, height, width);
      accumulate(re, 1, left.part(0), right.part(0));
      if (!c.element.complex) {
        combine(target, alpha.re, re, beta.re);
        continue;
      }
      const Workspace im(sum, height, width), both(widest(true), rows, columns);
      if (a.element.complex) {
        accumulate(re, -a_sign * b_sign, left.part(1), right.part(1));
        accumulate(im, a_sign, left.part(1), right.part(0));
      }
      accumulate(im, b_sign, left.part(0), right.part(1));
      combine(both.part(0), 1, re, 0);
      combine(both.part(1), 1, im, 0);
      add(target, alpha, both, beta);
    }
  }
}

// The same for an `a` of which only one triangle is stored. A Hermitian one has a real diagonal.
__host__ inline void multiply_symmetric(const Matrix& c, Scalar alpha, const Matrix& a,
                                        bool hermitian, const Matrix& b, Scalar beta) {
  const Matrix triangle = a.without_diagonal();
  multiply(c, alpha, triangle, b, beta);
  multiply(c, alpha, triangle.transposed().conjugated(hermitian), b, 1);
  multiply(c, alpha, hermitian ? a.diagonal().part(0) : a.diagonal(), b, 1);
}

// c = alpha * a * b, for a triangular `a`, whose diagonal may be ones. `b` may be `c`.
__host__ inline void multiply_triangular(const Matrix& c, Scalar alpha, const Matrix& a, bool unit,
                                         const Matrix& b) {
  const Workspace copy(b);
  if (unit) add(c, 1, copy, 0);
  multiply(c, alpha, unit ? a.without_diagonal() : a, copy, unit ? alpha : 0);
}

// Overwrites b with the x of a * x = b, for a triangular `a`: one half, and then the other.
__host__ inline void solve(const Matrix& a, bool unit, const Matrix& b) {
  const Index n = a.rows, half = n / 2;
  if (n == 1 && !unit) add(b, element_at(a, 0, 0).inverse(), b, 0);
  if (n <= 1) return;
  const bool lower = a.above == 0;
  const Index first = lower ? 0 : n - half, second = lower ? half : 0;
  const Matrix known = b.block(first, 0, half, b.columns),
               rest = b.block(second, 0, n - half, b.columns);
  solve(a.block(first, first, half, half), unit, known);
  multiply(rest, -1, a.block(second, first, n - half, half), known, 1);
  solve(a.block(second, second, n - half, n - half), unit, rest);
}

}  // namespace __cublas
