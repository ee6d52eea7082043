// Letters for choices, scalars by value, results returned, and a status that is asked for.
#include <cublas.h>
int main() {
  float host[4] = {1, 2, 3, 4}, *a, *c;  // the matrix [1 3; 2 4]
  cublasInit();
  cublasAlloc(4, sizeof(float), (void**)&a), cublasAlloc(4, sizeof(float), (void**)&c);
  cublasSetMatrix(2, 2, sizeof(float), host, 2, a, 2);
  cublasSgemm('t', 'N', 2, 2, 2, 2, a, 2, a, 2, 0, c, 2);      // [10 22; 22 50]
  cublasStrmm('l', 'U', 'n', 'u', 2, 2, 1, a, 2, c, 2);        // [76 172; 22 50]
  cublasSaxpy(2, -1, a, 2, c, 1);                              // [75 172; 19 50]
  cublasGetVector(4, sizeof(float), c, 1, host, 1);
  printf("%g %g %g %g\n", host[0], host[1], host[2], host[3]);  // out: 75 19 172 50
  printf("%g %d\n", cublasSdot(4, a, 1, a, 1), cublasIsamax(4, c, 1));  // out: 30 3
  printf("%g\n", cublasCdotc(1, (cuComplex*)a, 1, (cuComplex*)a + 1, 1).y);  // out: -2

  cublasSgemv('n', 2, 2, 1, a, 1, a, 1, 0, c, 1);  // expect-warning: failed-call
  const cublasStatus status = cublasGetError();
  printf("%d %d\n", status, cublasGetError());  // out: 7 0
  cublasFree(a), cublasFree(c), cublasShutdown();
}
// message: Only `cublasGetError()` tells the program so.
