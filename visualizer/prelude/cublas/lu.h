// Batches of LU factorisations, and the inverses and solutions that follow from them.
#pragma once

#include <cublas/level1.h>

namespace __cublas {

// A row's number, counted from 1, for each row of each member. Without any, no rows are exchanged.
inline Operand pivots_of(const int* pivots, int n) {
  return {Matrix(pivots, element_of(CUDA_R_32I), pivots != nullptr ? n : 0, 1, 0), "pivots",
          "PivotArray"};
}

// An int for each member, which says where it is singular, or is 0.
inline Operand infos_of(int* infos) {
  return {Matrix(infos, element_of(CUDA_R_32I), infos != nullptr, 1, 0), "infos", "infoArray"};
}

__host__ inline Index first_zero_pivot(const Matrix& lu) {
  for (Index j = 0; j < lu.rows; ++j) {
    if (element_at(lu, j, j).is_zero()) return j + 1;
  }
  return 0;
}

__host__ inline void factorise(const Matrix& a, const Matrix& pivots) {
  for (Index j = 0, n = a.rows; j < n; ++j) {
    if (pivots.rows > 0) {
      const Index largest = j + (Index)place_of_extreme<1>(a.block(j, j, n - j, 1)) - 1;
      fill(pivots.row(j), largest + 1);
      if (largest != j) exchange(a.row(j), a.row(largest));
    }
    const Scalar pivot = element_at(a, j, j);
    if (pivot.is_zero()) continue;
    const Index rest = n - j - 1;
    const Matrix multipliers = a.block(j + 1, j, rest, 1);
    scale(multipliers, pivot.inverse());
    multiply(a.block(j + 1, j + 1, rest, rest), -1, multipliers, a.block(j, j + 1, 1, rest), 1);
  }
}

__host__ inline void solve_factorised(Op op, const Matrix& lu, const Matrix& pivots,
                                      const Matrix& b) {
  const Index n = lu.rows;
  const auto pivot = [&](Index j) {
    const Index other = (Index)element_at(pivots, j, 0).re - 1;
    if (other > j && other < n) exchange(b.row(j), b.row(other));
  };
  const Matrix lower = apply(op, lu.band(n, 0)), upper = apply(op, lu.band(0, n));
  if (op == CUBLAS_OP_N) {
    for (Index j = 0; j < pivots.rows; ++j) pivot(j);
    solve(lower, true, b), solve(upper, false, b);
  } else {
    solve(upper, false, b), solve(lower, true, b);
    for (Index j = pivots.rows; j-- > 0;) pivot(j);
  }
}

__host__ inline Status getrf(Call call, int n, const void* A, int lda, int* pivots, int* infos,
                             int count) {
  call.size(-1, "n", n), call.leading(-3, "lda", lda, n), call.size(-6, "batchSize", count);
  const Operand matrices = call.matrix("Aarray", A, n, n, lda);
  return call.run(n > 0 && count > 0, [=] {
    for (int index = 0; index < count; ++index) {
      const Matrix a = matrices.member(kListed, index).update();
      factorise(a, pivots_of(pivots, n).member({n}, index).write());
      fill(infos_of(infos).member({1}, index).write(), first_zero_pivot(a));
    }
  });
}

// Of matrices that are factorised already, or with `whole` of those that are not.
__host__ inline Status invert(Call call, bool whole, int n, const void* A, int lda,
                              const int* pivots, const void* C, int ldc, int* infos, int count) {
  constexpr int kLargestWhole = 32;
  call.size(-1, "n", n), call.leading(-3, "lda", lda, n);
  call.leading(whole ? -5 : -6, "ldc", ldc, n), call.size(whole ? -7 : -8, "batchSize", count);
  call.require(!whole || n <= kLargestWhole, 0, "most", "n", n, kLargestWhole);
  const Operand matrices = call.matrix("Aarray", A, n, n, lda),
                inverses = call.matrix("Carray", C, n, n, ldc);
  return call.run(n > 0 && count > 0, [=] {
    for (int index = 0; index < count; ++index) {
      const Workspace lu(matrices.member(kListed, index).read()),
          own_pivots(element_of(CUDA_R_32I), n, 1);
      if (whole) factorise(lu, own_pivots);
      const Matrix order = whole ? own_pivots : pivots_of(pivots, n).member({n}, index).read();
      const Matrix inverse = inverses.member(kListed, index).write();
      fill(inverse, 0), fill(inverse.diagonal(), 1);
      solve_factorised(CUBLAS_OP_N, lu, order, inverse);
      fill(infos_of(infos).member({1}, index).write(), first_zero_pivot(lu));
    }
  });
}

// Its one `info` is the host's, and is about the arguments.
__host__ inline Status getrs(Call call, Op op, int n, int columns, const void* A, int lda,
                             const int* pivots, const void* B, int ldb, int* info, int count) {
  call.choice(0, "trans", op, 3), call.size(0, "n", n), call.size(0, "nrhs", columns);
  call.leading(0, "lda", lda, n), call.leading(0, "ldb", ldb, n);
  if (call.require(count > 0, 0, "least", "batchSize", count, 1, CUBLAS_STATUS_EXECUTION_FAILED))
    fill(Operand{infos_of(info).layout, "status", "info", 1, kHost}.write(), 0);
  const Operand matrices = call.matrix("Aarray", A, n, n, lda),
                sides = call.matrix("Barray", B, n, columns, ldb);
  return call.run(n > 0 && columns > 0, [=] {
    for (int index = 0; index < count; ++index) {
      const Matrix lu = matrices.member(kListed, index).read(),
                   order = pivots_of(pivots, n).member({n}, index).read();
      solve_factorised(op, lu, order, sides.member(kListed, index).update());
    }
  });
}

}  // namespace __cublas

// clang-format off
#define __LU(prefix, T, R, type, letter) \
  __CUBLAS_CALL(prefix##getrfBatched, int n, T* const* A, int lda, int* pivots, int* infos, int count) { \
    return __cublas::getrf({handle, type, letter "BATCHED_GETRF "}, n, A, lda, pivots, infos, count); } \
  __CUBLAS_CALL(prefix##getriBatched, int n, const T* const* A, int lda, const int* pivots, \
                T* const* C, int ldc, int* infos, int count) { \
    return __cublas::invert({handle, type, letter "BATCHED_GETRI "}, false, n, A, lda, pivots, C, \
                            ldc, infos, count); } \
  __CUBLAS_CALL(prefix##matinvBatched, int n, const T* const* A, int lda, T* const* C, int ldc, \
                int* infos, int count) { \
    return __cublas::invert({handle, type, letter "BATCHED_MATINV "}, true, n, A, lda, nullptr, C, \
                            ldc, infos, count); } \
  __CUBLAS_CALL(prefix##getrsBatched, cublasOperation_t trans, int n, int nrhs, const T* const* A, \
                int lda, const int* pivots, T* const* B, int ldb, int* info, int count) { \
    return __cublas::getrs({handle, type}, trans, n, nrhs, A, lda, pivots, B, ldb, info, count); }
__CUBLAS_ALL(__LU, , "")
// clang-format on
