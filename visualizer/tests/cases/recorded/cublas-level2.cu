// cuBLAS on a matrix and vectors: general, banded, symmetric, triangular and packed.
// nvcc: -lcublas
#include <initializer_list>
#include "cublas/probe.h"
int main() {
  cublasCreate(&h);
  for (cublasOperation_t op : {N, T, H}) {
    printf("operation %d\n", op);
    const cublasFillMode_t fill = op == T ? UPPER : LOWER;
    const cublasDiagType_t diagonal = op == T ? UNIT : STORED;
    const int step = op == H ? -2 : 1;
    ALL(cublasSgemv, cublasDgemv, cublasCgemv, cublasZgemv, op, 3, 5, v.alpha, v.a, 4, v.b, step, v.beta, v.c, 2)
    ALL(cublasSgbmv, cublasDgbmv, cublasCgbmv, cublasZgbmv, op, 4, 5, 1, 2, v.alpha, v.a, 5, v.b, 1, v.beta, v.c, step)
    ALL(cublasStrmv, cublasDtrmv, cublasCtrmv, cublasZtrmv, fill, op, diagonal, 4, v.a, 5, v.c, step)
    ALL(cublasStbmv, cublasDtbmv, cublasCtbmv, cublasZtbmv, fill, op, diagonal, 4, 1, v.a, 3, v.c, step)
    ALL(cublasStpmv, cublasDtpmv, cublasCtpmv, cublasZtpmv, fill, op, diagonal, 4, v.a, v.c, step)
    ALL(cublasStrsv, cublasDtrsv, cublasCtrsv, cublasZtrsv, fill, op, diagonal, 3, v.a, 5, v.c, step)
    ALL(cublasStbsv, cublasDtbsv, cublasCtbsv, cublasZtbsv, fill, op, diagonal, 3, 1, v.a, 3, v.c, step)
    ALL(cublasStpsv, cublasDtpsv, cublasCtpsv, cublasZtpsv, fill, op, diagonal, 3, v.a, v.c, step)
  }
  ALL(cublasSger, cublasDger, cublasCgeru, cublasZgeru, 3, 4, v.alpha, v.a, 2, v.b, -1, v.c, 5)
  COMPLEX(cublasCgerc, cublasZgerc, 3, 4, v.alpha, v.a, 2, v.b, 1, v.c, 5)
  for (cublasFillMode_t fill : {LOWER, UPPER}) {
    printf("fill %d\n", fill);
    ALL(cublasSsymv, cublasDsymv, cublasCsymv, cublasZsymv, fill, 4, v.alpha, v.a, 5, v.b, 1, v.beta, v.c, 2)
    COMPLEX(cublasChemv, cublasZhemv, fill, 4, v.alpha, v.a, 5, v.b, 1, v.beta, v.c, 2)
    ALL(cublasSsbmv, cublasDsbmv, cublasChbmv, cublasZhbmv, fill, 5, 2, v.alpha, v.a, 4, v.b, 1, v.beta, v.c, 1)
    ALL(cublasSspmv, cublasDspmv, cublasChpmv, cublasZhpmv, fill, 4, v.alpha, v.a, v.b, 2, v.beta, v.c, 1)
    ALL(cublasSsyr, cublasDsyr, cublasCsyr, cublasZsyr, fill, 4, v.alpha, v.a, 2, v.c, 5)
    COMPLEX(cublasCher, cublasZher, fill, 4, v.real_alpha, v.a, 2, v.c, 5)
    ALL(cublasSspr, cublasDspr, cublasChpr, cublasZhpr, fill, 4, v.real_alpha, v.a, 2, v.c)
    ALL(cublasSsyr2, cublasDsyr2, cublasCsyr2, cublasZsyr2, fill, 4, v.alpha, v.a, 2, v.b, 1, v.c, 5)
    COMPLEX(cublasCher2, cublasZher2, fill, 4, v.alpha, v.a, 2, v.b, 1, v.c, 5)
    ALL(cublasSspr2, cublasDspr2, cublasChpr2, cublasZhpr2, fill, 4, v.alpha, v.a, 2, v.b, 1, v.c)
  }
  ONE(s, cublasSgemv, N, 3, 0, v.alpha, v.a, 4, v.b, 1, v.beta, v.c, 1)
}
