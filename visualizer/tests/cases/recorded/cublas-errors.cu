// What cuBLAS says to each wrong argument.
// nvcc: -lcublas
#include "cublas/probe.h"
// A sweep makes a call twice for each argument of these kinds, with two other values in its place.
struct I { int right; };
struct LD { int least; };
int wrong, attempt, place;
int pick(int right, int other) { return place++ != wrong ? right : attempt == 0 ? other : 0; }
template <class P> P vary(P other) { return other; }
int vary(I count) { return pick(count.right, -1); }
int vary(LD ld) { return pick(ld.least, ld.least - 1); }
cublasOperation_t vary(cublasOperation_t op) { return (cublasOperation_t)pick(op, 7); }
cublasFillMode_t vary(cublasFillMode_t fill) { return (cublasFillMode_t)pick(fill, 3); }
cublasSideMode_t vary(cublasSideMode_t side) { return (cublasSideMode_t)pick(side, 2); }
cublasDiagType_t vary(cublasDiagType_t diagonal) { return (cublasDiagType_t)pick(diagonal, 2); }
struct Call {  // braces put its arguments in order
  int status;
  template <class F, class... P> Call(F routine, P... arguments) : status(routine(h, arguments...)) {}
};
template <class F, class... P> void sweep(const char* name, F routine, P... arguments) {
  puts(name);
  for (wrong = 0, place = 1; wrong < place; ++wrong) {
    int statuses[2];
    for (attempt = 0; attempt < 2; ++attempt) {
      place = 0;
      statuses[attempt] = Call{routine, vary(arguments)...}.status;
    }
    printf("  %d -> %d %d\n", wrong, statuses[0], statuses[1]);
  }
}
#define SWEEP(name, ...) sweep(#name, name, __VA_ARGS__)
template <class E> E** listed(E* only) {
  E** list;
  cudaMalloc(&list, sizeof only);
  cudaMemcpy(list, &only, sizeof only, cudaMemcpyHostToDevice);
  return list;
}
int main() {
  cublasCreate(&h);
  float *A = s.reset().a, *B = s.b, *C = s.c, *k = s.alpha, *none = nullptr;
  float **As = listed(A), **Bs = listed(B), **Cs = listed(C);
  cuComplex *X = c.reset().a, *Y = c.b, *Z = c.c, *w = c.alpha;
  int at, *pivots;
  cudaMalloc(&pivots, 64);
  const I one{1}, two{2}, three{3}, four{4};
  SWEEP(cublasSaxpy, three, k, A, one, C, one);
  SWEEP(cublasSscal, three, k, C, one);
  SWEEP(cublasScopy, three, A, one, C, one);
  SWEEP(cublasSdot, three, A, one, B, one, s.out);
  SWEEP(cublasSnrm2, three, A, one, s.out);
  SWEEP(cublasIsamax, three, A, one, &at);
  SWEEP(cublasSgemv, T, three, four, k, A, LD{3}, B, one, k, C, one);
  SWEEP(cublasSgbmv, T, three, four, one, two, k, A, LD{4}, B, one, k, C, one);
  SWEEP(cublasSsymv, UPPER, three, k, A, LD{3}, B, one, k, C, one);
  SWEEP(cublasChemv, UPPER, three, w, X, LD{3}, Y, one, w, Z, one);
  SWEEP(cublasSsbmv, UPPER, three, one, k, A, LD{2}, B, one, k, C, one);
  SWEEP(cublasSspmv, UPPER, three, k, A, B, one, k, C, one);
  SWEEP(cublasStrmv, UPPER, T, UNIT, three, A, LD{3}, C, one);
  SWEEP(cublasStbsv, UPPER, T, UNIT, three, one, A, LD{2}, C, one);
  SWEEP(cublasStpsv, UPPER, T, UNIT, three, A, C, one);
  SWEEP(cublasSger, three, four, k, A, one, B, one, C, LD{3});
  SWEEP(cublasCgerc, three, four, w, X, one, Y, one, Z, LD{3});
  SWEEP(cublasSsyr, UPPER, three, k, A, one, C, LD{3});
  SWEEP(cublasSspr, UPPER, three, k, A, one, C);
  SWEEP(cublasCher2, UPPER, three, w, X, one, Y, one, Z, LD{3});
  SWEEP(cublasSspr2, UPPER, three, k, A, one, B, one, C);
  SWEEP(cublasSgemm, T, T, three, four, two, k, A, LD{2}, B, LD{4}, k, C, LD{3});
  SWEEP(cublasCgemm3m, N, N, three, four, two, w, X, LD{3}, Y, LD{2}, w, Z, LD{3});
  SWEEP(cublasSsymm, RIGHT, UPPER, three, four, k, A, LD{4}, B, LD{3}, k, C, LD{3});
  SWEEP(cublasSsyrk, UPPER, T, three, four, k, A, LD{4}, k, C, LD{3});
  SWEEP(cublasCher2k, UPPER, H, three, four, w, X, LD{4}, Y, LD{4}, k, Z, LD{3});
  SWEEP(cublasSsyrkx, UPPER, T, three, four, k, A, LD{4}, B, LD{4}, k, C, LD{3});
  SWEEP(cublasStrmm, RIGHT, UPPER, T, UNIT, three, four, k, A, LD{4}, B, LD{3}, C, LD{3});
  SWEEP(cublasStrsm, RIGHT, UPPER, T, UNIT, three, four, k, A, LD{4}, C, LD{3});
  SWEEP(cublasSgeam, T, N, three, four, k, A, LD{4}, k, B, LD{3}, C, LD{3});
  SWEEP(cublasSdgmm, RIGHT, three, four, A, LD{3}, B, one, C, LD{3});
  SWEEP(cublasSgemmBatched, N, N, three, four, two, k, As, LD{3}, Bs, LD{2}, k, Cs, LD{3}, one);
  SWEEP(cublasSgemmStridedBatched, N, N, three, four, two, k, A, LD{3}, 0, B, LD{2}, 0, k, C, LD{3}, 0, one);
  SWEEP(cublasSgemvBatched, N, three, four, k, As, LD{3}, Bs, one, k, Cs, one, one);
  SWEEP(cublasSgemvStridedBatched, N, three, four, k, A, LD{3}, 0, B, one, 0, k, C, one, 0, one);
  SWEEP(cublasStrsmBatched, RIGHT, UPPER, T, UNIT, three, four, k, As, LD{4}, Cs, LD{3}, one);
  SWEEP(cublasSgetrfBatched, three, As, LD{3}, pivots, pivots + 8, one);
  SWEEP(cublasSgetriBatched, three, As, LD{3}, pivots, Cs, LD{3}, pivots + 8, one);
  SWEEP(cublasSgetrsBatched, N, three, two, As, LD{3}, pivots, Cs, LD{3}, &at, one);
  SWEEP(cublasSmatinvBatched, three, As, LD{3}, Cs, LD{3}, pivots + 8, one);
  // Each of the rest prints a name of its own.
  cublasChbmv(h, UPPER, -1, 1, w, X, 2, Y, 1, w, Z, 1), cublasChpmv(h, UPPER, -1, w, X, Y, 1, w, Z, 1);
  cublasStrsv(h, UPPER, N, UNIT, -1, A, 3, C, 1), cublasStbmv(h, UPPER, N, UNIT, -1, 1, A, 3, C, 1);
  cublasStpmv(h, UPPER, N, UNIT, -1, A, C, 1), cublasCgeru(h, -1, 1, w, X, 1, Y, 1, Z, 1);
  cublasCher(h, UPPER, -1, k, X, 1, Z, 1), cublasChpr(h, UPPER, -1, k, X, 1, Z), cublasCsyr(h, UPPER, -1, w, X, 1, Z, 1);
  cublasSsyr2(h, UPPER, -1, k, A, 1, B, 1, C, 1), cublasChpr2(h, UPPER, -1, w, X, 1, Y, 1, Z);
  cublasChemm(h, LEFT, UPPER, -1, 1, w, X, 1, Y, 1, w, Z, 1), cublasCherk(h, UPPER, N, -1, 1, k, X, 1, k, Z, 1);
  cublasSsyr2k(h, UPPER, N, -1, 1, k, A, 1, B, 1, k, C, 1), cublasCherkx(h, UPPER, N, -1, 1, w, X, 1, Y, 1, k, Z, 1);
  const cudaDataType F = CUDA_R_32F;
  const cublasComputeType_t E = CUBLAS_COMPUTE_32F;
  const cublasGemmAlgo_t G = CUBLAS_GEMM_DEFAULT;
  SWEEP(cublasSgemmEx, N, N, three, four, two, k, A, F, LD{3}, B, F, LD{2}, k, C, F, LD{3});
  PROBE(cublasGemmEx(h, N, N, 3, 4, 2, k, A, F, 2, B, F, 2, k, C, F, 3, E, G));
  PROBE(cublasGemmEx(h, N, N, 3, 4, 2, k, A, F, 3, B, F, 1, k, C, F, 3, E, G));
  PROBE(cublasGemmEx(h, N, N, 3, 4, 2, k, A, F, 3, B, F, 2, k, C, F, 2, E, G));
  PROBE(cublasGemmEx(h, N, N, 3, -4, 2, k, A, F, 3, B, F, 2, k, C, F, 3, E, G));
  PROBE(cublasGemmStridedBatchedEx(h, N, N, 3, 4, 2, k, A, F, 3, 0, B, F, 1, 0, k, C, F, 3, 0, 1, E, G));
  PROBE(cublasGemmStridedBatchedEx(h, N, N, 3, 4, 2, k, A, F, 3, 0, B, F, 2, 0, k, C, F, 3, 0, -1, E, G));
  PROBE(cublasGemmBatchedEx(h, N, N, 3, 4, 2, k, (void**)As, F, 3, (void**)Bs, F, 1, k, (void**)Cs, F, 3, 1, E, G));
  PROBE(cublasGemmStridedBatchedEx(h, N, N, 3, 4, 2, k, A, F, 2, 0, B, F, 2, 0, k, C, F, 3, 0, 1, E, G));
  PROBE(cublasGemmStridedBatchedEx(h, N, N, 3, 4, 2, k, A, F, 3, 0, B, F, 2, 0, k, C, F, 2, 0, 1, E, G));
  PROBE(cublasSgemm(h, N, N, 3, 4, 2, k, none, 3, B, 2, k, C, 3));
  PROBE(cublasSgemm(h, N, N, 3, 4, 2, k, A, 3, B, 2, k, none, 3));
  PROBE(cublasHgemm(h, N, N, 3, 4, 2, (half*)k, (half*)A, 2, (half*)B, 2, (half*)k, (half*)C, 3));
  PROBE(cublasHgemmStridedBatched(h, N, N, 3, 4, 2, (half*)k, (half*)A, 2, 0, (half*)B, 2, 0, (half*)k, (half*)C, 3, 0, 1));
  PROBE(cublasDgemm(h, N, N, 3, 4, 2, d.alpha, d.a, 2, d.b, 1, d.beta, d.c, 2));
  PROBE(cublasZgemm(h, N, N, -3, -4, 2, z.alpha, z.a, 2, z.b, 1, z.beta, z.c, 2));
  PROBE(cublasDgemv(h, N, 3, 4, d.alpha, d.a, 2, d.b, 0, d.beta, d.c, 0));
  PROBE(cublasSgemm(h, N, N, 0, 4, 2, k, A, 0, B, 2, k, C, 1));
  PROBE(cublasSgemm(h, N, N, 3, 4, 2, none, A, 3, B, 2, k, C, 3));
  PROBE(cublasSgemm(h, N, N, 3, 4, 2, k, A, 3, B, 2, none, C, 3));
  PROBE(cublasSgemm(nullptr, N, N, 3, 4, 2, k, A, 3, B, 2, k, C, 3));
  PROBE(cublasSaxpy(nullptr, 3, k, A, 1, C, 1));
  PROBE(cublasCherk(h, UPPER, T, 3, 4, k, X, 4, k, Z, 3));
  PROBE(cublasCsyrk(h, UPPER, H, 3, 4, w, X, 4, w, Z, 3));
  PROBE(cublasSsyrk(h, UPPER, H, 3, 4, k, A, 4, k, C, 3));
  PROBE(cublasSgeam(h, T, N, 3, 3, k, C, 3, k, B, 3, C, 3));
  PROBE(cublasSgeam(h, N, N, 3, 3, k, A, 3, k, C, 4, C, 3));
  PROBE(cublasSmatinvBatched(h, 33, As, 33, Cs, 33, pivots, 1));
  PROBE(cudaDeviceSynchronize());
}
