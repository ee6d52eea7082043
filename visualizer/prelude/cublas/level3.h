// Level 3 of BLAS but for the general product, and cuBLAS's own geam and dgmm.
#pragma once

#include <cublas/level2.h>

namespace __cublas {

// A product from the right is the transpose of one from the left.
inline Matrix from_left(Hand side, const Matrix& any) {
  return side == CUBLAS_SIDE_LEFT ? any : any.transposed();
}

__host__ inline Status symm(Call call, bool hermitian, Hand side, Fill fill, int m, int n,
                            const void* alpha, const void* A, int lda, const void* B, int ldb,
                            const void* beta, void* C, int ldc) {
  const int order = side == CUBLAS_SIDE_LEFT ? m : n;
  call.choice(1, "side", side, 2), call.choice(2, "uplo", fill, 2);
  call.size(3, "m", m), call.size(4, "n", n);
  call.leading(7, "lda", lda, order), call.leading(9, "ldb", ldb, m),
      call.leading(12, "ldc", ldc, m);
  const Coefficient factor = call.coefficient("alpha", alpha),
                    kept = call.coefficient("beta", beta);
  const Operand a = call.matrix("A", A, order, order, lda).triangle(fill),
                b = call.matrix("B", B, m, n, ldb), c = call.matrix("C", C, m, n, ldc);
  return call.run(m > 0 && n > 0, [=] {
    const Scalar times = factor.get(), plus = kept.get();
    const Matrix left = from_left(side, a.read(times)), right = from_left(side, b.read(times));
    multiply_symmetric(from_left(side, c.update(plus)), times, left, hermitian, right, plus);
  });
}

enum Update { kOwnTranspose, kOtherTranspose, kBothTransposes };  // syrk, syrkx and syr2k

__host__ inline Status syrk(Call call, bool hermitian, Update update, Fill fill, Op op, int n,
                            int k, const void* alpha, const void* A, int lda, const void* B,
                            int ldb, const void* beta, void* C, int ldc) {
  const bool alone = update == kOwnTranspose, plain = op == CUBLAS_OP_N;
  call.choice(1, "uplo", fill, 2), call.choice(2, "trans", op, 3);
  call.size(3, "n", n), call.size(4, "k", k);
  call.leading(7, "lda", lda, plain ? n : k), call.leading(9, "ldb", ldb, plain ? n : k);
  call.leading(alone ? 10 : 12, "ldc", ldc, n);
  const Coefficient factor =
      call.coefficient("alpha", alpha, hermitian && alone ? call.real() : call.element);
  const Coefficient kept = call.coefficient("beta", beta, hermitian ? call.real() : call.element);
  const Operand a = call.matrix("A", A, n, k, lda, op),
                b = call.matrix(alone ? "A" : "B", B, n, k, ldb, op);
  const Operand c = call.matrix("C", C, n, n, ldc).triangle(fill);
  const Op turn = plain ? op : hermitian ? CUBLAS_OP_C : CUBLAS_OP_T;
  return call.run(n > 0, [=] {
    const Scalar times = factor.get(), plus = kept.get();
    const Matrix left = apply(turn, a.read(times)), right = apply(turn, b.read(times));
    update_symmetric(c.update(plus), hermitian, update == kBothTransposes, times, left, right,
                     plus);
  });
}

// A triangular matrix, and the matrix that it multiplies or divides.
struct TriangularProduct {
  __host__ TriangularProduct(Call& call, Hand side, Fill fill, Op op, Diag diag, int m, int n,
                             const void* A, int lda, const void* B, int ldb)
      : side(side),
        op(op),
        unit(diag == CUBLAS_DIAG_UNIT),
        a(call.matrix("A", A, side == CUBLAS_SIDE_LEFT ? m : n, side == CUBLAS_SIDE_LEFT ? m : n,
                      lda)
              .triangle(fill)),
        b(call.matrix("B", B, m, n, ldb)) {
    call.choice(1, "side", side, 2), call.choice(2, "uplo", fill, 2),
        call.choice(3, "trans", op, 3), call.choice(4, "diag", diag, 2);
    call.size(5, "m", m), call.size(6, "n", n);
    call.leading(9, "lda", lda, a.layout.rows), call.leading(11, "ldb", ldb, m);
  }
  __host__ Matrix triangle(Batch batch = {}, int index = -1) const {
    return from_left(side, apply(op, a.member(batch, index).read_triangle(unit)));
  }

  Hand side;
  Op op;
  bool unit;
  Operand a, b;
};

__host__ inline Status trmm(Call call, Hand side, Fill fill, Op op, Diag diag, int m, int n,
                            const void* alpha, const void* A, int lda, const void* B, int ldb,
                            void* C, int ldc) {
  const TriangularProduct product(call, side, fill, op, diag, m, n, A, lda, B, ldb);
  call.leading(13, "ldc", ldc, m);
  const Coefficient factor = call.coefficient("alpha", alpha);
  const Operand c = call.matrix("C", C, m, n, ldc);
  return call.run(m > 0 && n > 0, [=] {
    const Matrix a = product.triangle(), b = from_left(side, product.b.read(factor.get()));
    multiply_triangular(from_left(side, c.write()), factor.get(), a, product.unit, b);
  });
}

__host__ inline Status trsm(Call call, Hand side, Fill fill, Op op, Diag diag, int m, int n,
                            const void* alpha, const void* A, int lda, const void* B, int ldb,
                            int count = 1, Batch batch = {}) {
  const TriangularProduct system(call, side, fill, op, diag, m, n, A, lda, B, ldb);
  call.size(12, "batchCount", count);
  const Coefficient factor = call.coefficient("alpha", alpha);
  return call.run(m > 0 && n > 0 && count > 0, [=] {
    const Scalar times = factor.get();
    for (int index = 0; index < count; ++index) {
      const Matrix b = from_left(side, system.b.member(batch, index).update(times));
      scale(b, times);
      if (!times.is_zero()) solve(system.triangle(batch, index), system.unit, b);
    }
  });
}

// C may be one of the other two, as long as that lies just as C does.
__host__ inline Status geam(Call call, Op transa, Op transb, int m, int n, const void* alpha,
                            const void* A, int lda, const void* beta, const void* B, int ldb,
                            void* C, int ldc) {
  call.choice(1, "transa", transa, 3), call.choice(2, "transb", transb, 3);
  call.size(3, "m", m), call.size(4, "n", n);
  call.leading(7, "lda", lda, transa == CUBLAS_OP_N ? m : n),
      call.leading(10, "ldb", ldb, transb == CUBLAS_OP_N ? m : n);
  call.leading(12, "ldc", ldc, m);
  call.require(A != C || (transa == CUBLAS_OP_N && lda == ldc), 0, "overlap", "A");
  call.require(B != C || (transb == CUBLAS_OP_N && ldb == ldc), 0, "overlap", "B");
  const Coefficient first = call.coefficient("alpha", alpha),
                    second = call.coefficient("beta", beta);
  const Operand left = call.matrix("A", A, m, n, lda, transa),
                right = call.matrix("B", B, m, n, ldb, transb),
                sum = call.matrix("C", C, m, n, ldc);
  return call.run(m > 0 && n > 0, [=] {
    const Scalar p = first.get(), q = second.get();
    const Matrix a = apply(transa, left.read(p)), b = apply(transb, right.read(q)), c = sum.write();
    if (p.is_zero() && q.is_zero()) return fill(c, 0);
    if (p.is_zero() || q.is_zero()) return add(c, p.is_zero() ? q : p, p.is_zero() ? b : a, 0);
    if (A == C) return add(c, q, b, p);
    add(c, 1, b, 0);
    add(c, p, a, q);
  });
}

__host__ inline Status dgmm(Call call, Hand side, int m, int n, const void* A, int lda,
                            const void* x, int incx, void* C, int ldc) {
  call.choice(1, "mode", side, 2);
  call.size(2, "m", m), call.size(3, "n", n);
  call.leading(5, "lda", lda, m), call.leading(9, "ldc", ldc, m);
  const Operand from = call.matrix("A", A, m, n, lda), to = call.matrix("C", C, m, n, ldc);
  const Operand diagonal = call.vector("x", x, side == CUBLAS_SIDE_LEFT ? m : n, incx);
  return call.run(m > 0 && n > 0, [=] {
    const Matrix a = from_left(side, from.read()), factors = diagonal.read(),
                 c = from_left(side, to.write());
    for (Index i = 0; i < c.rows; ++i) add(c.row(i), element_at(factors, i, 0), a.row(i), 0);
  });
}

}  // namespace __cublas

// clang-format off
#define __SYMM_OF(name, T, type, label, hermitian) \
  __CUBLAS_CALL(name, cublasSideMode_t side, cublasFillMode_t uplo, int m, int n, const T* alpha, \
                const T* A, int lda, const T* B, int ldb, const T* beta, T* C, int ldc) { \
    return __cublas::symm({handle, type, label}, hermitian, side, uplo, m, n, alpha, A, lda, B, \
                          ldb, beta, C, ldc); }
#define __SYMM(name, T, R, type, label) __SYMM_OF(name, T, type, label, false)
#define __HEMM(name, T, R, type, label) __SYMM_OF(name, T, type, label, true)
__CUBLAS_ALL(__SYMM, symm, "SYMM ")
__CUBLAS_COMPLEX(__HEMM, hemm, "HEMM ")

#define __RANK_K(name, T, Alpha, Beta, type, label, hermitian, update, B, ldb, ...) \
  __CUBLAS_CALL(name, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k, \
                const Alpha* alpha, __VA_ARGS__, const Beta* beta, T* C, int ldc) { \
    return __cublas::syrk({handle, type, label}, hermitian, __cublas::update, uplo, trans, n, k, \
                          alpha, A, lda, B, ldb, beta, C, ldc); }
#define __RANK_KS(stem, T, Factor, type, L, KX, hermitian) \
  __RANK_K(stem##k, T, Factor, Factor, type, L "K ", hermitian, kOwnTranspose, A, lda, \
           const T* A, int lda) \
  __RANK_K(stem##kx, T, T, Factor, type, L KX, hermitian, kOtherTranspose, B, ldb, \
           const T* A, int lda, const T* B, int ldb) \
  __RANK_K(stem##2k, T, T, Factor, type, L "2K", hermitian, kBothTransposes, B, ldb, \
           const T* A, int lda, const T* B, int ldb)
#define __SYRK(stem, T, R, type, label) __RANK_KS(stem, T, T, type, label, "K ", false)
#define __HERK(stem, T, R, type, label) __RANK_KS(stem, T, R, type, label, "KX", true)
__CUBLAS_ALL(__SYRK, syr, "SYR")
__CUBLAS_COMPLEX(__HERK, her, "HER")

#define __WITH_TRIANGLE(name, T, ...) \
  __CUBLAS_CALL(name, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans, \
                cublasDiagType_t diag, int m, int n, const T* alpha, __VA_ARGS__)
#define __TRMM(name, T, R, type, label) \
  __WITH_TRIANGLE(name, T, const T* A, int lda, const T* B, int ldb, T* C, int ldc) { \
    return __cublas::trmm({handle, type, label}, side, uplo, trans, diag, m, n, alpha, A, lda, B, \
                          ldb, C, ldc); }
__CUBLAS_ALL(__TRMM, trmm, "TRMM")

#define __TRSM(name, T, R, type, letter) \
  __WITH_TRIANGLE(name, T, const T* A, int lda, T* B, int ldb) { \
    return __cublas::trsm({handle, type, letter "TRSM "}, side, uplo, trans, diag, m, n, alpha, A, \
                          lda, B, ldb); } \
  __WITH_TRIANGLE(name##Batched, T, const T* const* A, int lda, T* const* B, int ldb, int count) { \
    return __cublas::trsm({handle, type, letter "BATCHED TRSM "}, side, uplo, trans, diag, m, n, \
                          alpha, A, lda, B, ldb, count, __cublas::kListed); }
__CUBLAS_ALL(__TRSM, trsm, "")

#define __GEAM(name, T, R, type, label) \
  __CUBLAS_CALL(name, cublasOperation_t transa, cublasOperation_t transb, int m, int n, \
                const T* alpha, const T* A, int lda, const T* beta, const T* B, int ldb, T* C, \
                int ldc) { \
    return __cublas::geam({handle, type, label}, transa, transb, m, n, alpha, A, lda, beta, B, \
                          ldb, C, ldc); }
__CUBLAS_ALL(__GEAM, geam, "GEAM ")

#define __DGMM(name, T, R, type, label) \
  __CUBLAS_CALL(name, cublasSideMode_t mode, int m, int n, const T* A, int lda, const T* x, \
                int incx, T* C, int ldc) { \
    return __cublas::dgmm({handle, type, label}, mode, m, n, A, lda, x, incx, C, ldc); }
__CUBLAS_ALL(__DGMM, dgmm, "DGMM ")
// clang-format on
