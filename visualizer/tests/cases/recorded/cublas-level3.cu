// cuBLAS on matrices, alone and in batches.
// nvcc: -lcublas
#include <initializer_list>
#include "cublas/probe.h"
// An array on the device of two pointers, the later one first.
template <class E> E** two(E* first) {
  E *pointers[] = {first + 20, first}, **copy;
  cudaMalloc(&copy, sizeof pointers);
  cudaMemcpy(copy, pointers, sizeof pointers, cudaMemcpyHostToDevice);
  return copy;
}
int *pivots, info;
void show_pivots() {
  int all[8];
  cudaMemcpy(all, pivots, sizeof all, cudaMemcpyDeviceToHost);
  for (int each : all) printf(" %d", each);
  puts("");
}
// Factors two matrices, and then uses the factors as they stand.
#define LU(w, getrf, getri, getrs, matinv) \
  w.reset().show(#getrf, getrf(h, 3, two(w.a), 4, pivots, pivots + 6, 2)); \
  show_pivots(); \
  w.show(#getri, getri(h, 3, two(w.a), 4, pivots, two(w.c), 5, pivots + 6, 2)); \
  w.show(#getrs, getrs(h, N, 3, 2, two(w.a), 4, pivots, two(w.b), 3, &info, 2)); \
  w.show(#getrs, getrs(h, H, 3, 2, two(w.a), 4, pivots, two(w.b), 3, &info, 2)); \
  ONE(w, matinv, 3, two(w.a), 4, two(w.c), 5, pivots + 6, 2)
int main() {
  cublasCreate(&h);
  for (cublasOperation_t op : {N, T, H}) {
    printf("operation %d\n", op);
    ALL(cublasSgemm, cublasDgemm, cublasCgemm, cublasZgemm, op, N, 3, 4, 5, v.alpha, v.a, 6, v.b, 5, v.beta, v.c, 4)
    COMPLEX(cublasCgemm3m, cublasZgemm3m, T, op, 3, 4, 5, v.alpha, v.a, 6, v.b, 5, v.beta, v.c, 4)
    ALL(cublasSgeam, cublasDgeam, cublasCgeam, cublasZgeam, op, T, 3, 4, v.alpha, v.a, 6, v.beta, v.b, 5, v.c, 4)
    for (cublasSideMode_t side : {LEFT, RIGHT}) {
      const cublasFillMode_t fill = (side == LEFT) == (op == T) ? UPPER : LOWER;
      const cublasDiagType_t diagonal = op == T ? UNIT : STORED;
      ALL(cublasStrmm, cublasDtrmm, cublasCtrmm, cublasZtrmm, side, fill, op, diagonal, 3, 4, v.alpha, v.a, 5, v.b, 4, v.c, 3)
      ALL(cublasStrsm, cublasDtrsm, cublasCtrsm, cublasZtrsm, side, fill, op, diagonal, 3, 2, v.alpha, v.a, 5, v.c, 4)
    }
  }
  for (cublasFillMode_t fill : {LOWER, UPPER}) {
    printf("fill %d\n", fill);
    const cublasSideMode_t side = fill == LOWER ? LEFT : RIGHT;
    const cublasOperation_t plain = fill == LOWER ? N : T, conjugate = fill == LOWER ? N : H;
    ALL(cublasSsymm, cublasDsymm, cublasCsymm, cublasZsymm, side, fill, 3, 4, v.alpha, v.a, 5, v.b, 4, v.beta, v.c, 3)
    COMPLEX(cublasChemm, cublasZhemm, side, fill, 3, 4, v.alpha, v.a, 5, v.b, 4, v.beta, v.c, 3)
    ALL(cublasSsyrk, cublasDsyrk, cublasCsyrk, cublasZsyrk, fill, plain, 3, 4, v.alpha, v.a, 5, v.beta, v.c, 4)
    COMPLEX(cublasCherk, cublasZherk, fill, conjugate, 3, 4, v.real_alpha, v.a, 5, v.real_beta, v.c, 4)
    ALL(cublasSsyr2k, cublasDsyr2k, cublasCsyr2k, cublasZsyr2k, fill, plain, 3, 4, v.alpha, v.a, 5, v.b, 4, v.beta, v.c, 4)
    COMPLEX(cublasCher2k, cublasZher2k, fill, conjugate, 3, 4, v.alpha, v.a, 5, v.b, 4, v.real_beta, v.c, 4)
    ALL(cublasSsyrkx, cublasDsyrkx, cublasCsyrkx, cublasZsyrkx, fill, plain, 3, 4, v.alpha, v.a, 5, v.a, 5, v.beta, v.c, 4)
    COMPLEX(cublasCherkx, cublasZherkx, fill, conjugate, 3, 4, v.alpha, v.a, 5, v.b, 4, v.real_beta, v.c, 4)
    ALL(cublasSdgmm, cublasDdgmm, cublasCdgmm, cublasZdgmm, side, 3, 4, v.a, 5, v.b, fill == LOWER ? 2 : -1, v.c, 4)
  }

  puts("in place, and with nothing to add");
  const float zero = 0;
  ONE(s, cublasSgeam, N, T, 3, 4, v.alpha, v.c, 4, v.beta, v.b, 5, v.c, 4)
  ONE(s, cublasSgeam, T, N, 3, 4, v.alpha, v.a, 4, v.beta, v.c, 4, v.c, 4)
  ONE(s, cublasSgeam, T, N, 3, 4, v.alpha, v.a, 4, &zero, nullptr, 4, v.c, 4)
  ONE(s, cublasSdgmm, LEFT, 3, 4, v.c, 4, v.b, 0, v.c, 4)
  ONE(s, cublasStrmm, LEFT, UPPER, N, STORED, 3, 4, v.alpha, v.a, 5, v.c, 4, v.c, 4)
  ONE(s, cublasSgemm, N, N, 3, 4, 0, v.alpha, v.a, 6, v.b, 5, v.beta, v.c, 4)
  ONE(s, cublasSgemm, N, N, 3, 4, 5, &zero, v.a, 6, v.b, 5, v.beta, v.c, 4)

  puts("batches");
  ALL(cublasSgemmBatched, cublasDgemmBatched, cublasCgemmBatched, cublasZgemmBatched, N, T, 3, 4, 2, v.alpha, two(v.a), 4, two(v.b), 5, v.beta, two(v.c), 3, 2)
  ALL(cublasSgemmStridedBatched, cublasDgemmStridedBatched, cublasCgemmStridedBatched, cublasZgemmStridedBatched, T, N, 3, 4, 2, v.alpha, v.a, 4, 12, v.b, 5, 0, v.beta, v.c, 3, 13, 3)
  ALL(cublasSgemvBatched, cublasDgemvBatched, cublasCgemvBatched, cublasZgemvBatched, T, 3, 4, v.alpha, two(v.a), 4, two(v.b), 2, v.beta, two(v.c), 1, 2)
  ALL(cublasSgemvStridedBatched, cublasDgemvStridedBatched, cublasCgemvStridedBatched, cublasZgemvStridedBatched, N, 3, 4, v.alpha, v.a, 3, 12, v.b, 2, 1, v.beta, v.c, 1, 5, 3)
  ALL(cublasStrsmBatched, cublasDtrsmBatched, cublasCtrsmBatched, cublasZtrsmBatched, LEFT, UPPER, N, STORED, 3, 2, v.alpha, two(v.a), 4, two(v.c), 3, 2)
  cudaMalloc(&pivots, 8 * sizeof(int));
  LU(s, cublasSgetrfBatched, cublasSgetriBatched, cublasSgetrsBatched, cublasSmatinvBatched)
  LU(d, cublasDgetrfBatched, cublasDgetriBatched, cublasDgetrsBatched, cublasDmatinvBatched)
  LU(c, cublasCgetrfBatched, cublasCgetriBatched, cublasCgetrsBatched, cublasCmatinvBatched)
  LU(z, cublasZgetrfBatched, cublasZgetriBatched, cublasZgetrsBatched, cublasZmatinvBatched)
  ONE(d, cublasDgetrfBatched, 2, two(v.a), 4, nullptr, pivots + 6, 2)
  const float singular[] = {1, 2, 4, 2, 4, 8, 1, 0, 1};
  cudaMemcpy(s.reset().a, singular, sizeof singular, cudaMemcpyHostToDevice);
  s.show("singular", cublasSgetrfBatched(h, 3, two(s.a) + 1, 3, pivots, pivots + 6, 1));
  cublasSgetriBatched(h, 3, two(s.a) + 1, 3, pivots, two(s.c), 3, pivots + 7, 1);
  show_pivots();
}
