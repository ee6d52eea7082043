// cuBLAS's legacy interface: letters, scalars by value, results returned, and the last status.
// nvcc: -lcublas
#include <cstdio>
#include <cublas.h>
const int kLength = 64;
float start[3 * kLength], *arrays;
// Shows what a call has changed, weighted by place, and puts it back.
void show(const char* call) {
  float end[3 * kLength];
  const int status = cublasGetError();
  cublasGetVector(3 * kLength, sizeof(float), arrays, 1, end, 1);
  double sum = 0;
  for (int i = 0; i < 3 * kLength; ++i) sum += (end[i] - start[i]) * (i + 1.0);
  printf("%s -> %d: %.1f\n", call, status, sum);
  cublasSetVector(3 * kLength, sizeof(float), start, 1, arrays, 1);
}
#define TRY(...) (__VA_ARGS__, show(#__VA_ARGS__))
#define PROBE(...) printf("%s -> %g\n", #__VA_ARGS__, (double)(__VA_ARGS__))
int main() {
  const float values[] = {1, -2, 2, -1, 4, 1, -1};
  for (int i = 0; i < 3 * kLength; ++i) start[i] = values[(i * i / 3 + i) % 7];
  PROBE(cublasInit());
  PROBE(cublasAlloc(0, sizeof(float), (void**)&arrays));
  PROBE(cublasAlloc(3 * kLength, sizeof(float), (void**)&arrays));
  PROBE(cublasGetError());
  PROBE(cublasSetKernelStream(0));
  cublasSetVector(3 * kLength, sizeof(float), start, 1, arrays, 1);
  float *a = arrays, *b = a + kLength, *c = b + kLength;
  PROBE(cublasSdot(7, a, 1, b, 2));
  PROBE(cublasSasum(7, a, 2));
  PROBE(cublasSnrm2(7, a, 2));
  PROBE(cublasIsamax(9, b, 1) * 10 + cublasIsamin(9, b, 1));
  TRY(cublasSaxpy(7, 2, a, 1, c, 3));
  TRY(cublasSscal(7, 2, c, 3));
  TRY(cublasScopy(7, a, 2, c, 1));
  TRY(cublasSswap(7, a, 2, c, 1));
  TRY(cublasSrot(7, a, 2, c, 1, 2, 3));
  TRY(cublasSgemv('t', 3, 5, 2, a, 4, b, 1, -1, c, 2));
  TRY(cublasSgbmv('N', 4, 5, 1, 2, 2, a, 5, b, 1, -1, c, 1));
  TRY(cublasSger(3, 4, 2, a, 2, b, 1, c, 5));
  TRY(cublasSsymv('u', 4, 2, a, 5, b, 1, -1, c, 2));
  TRY(cublasSsbmv('L', 5, 2, 2, a, 4, b, 1, -1, c, 1));
  TRY(cublasSspmv('U', 4, 2, a, b, 2, -1, c, 1));
  TRY(cublasSsyr('l', 4, 2, a, 2, c, 5));
  TRY(cublasSspr('l', 4, 2, a, 2, c));
  TRY(cublasSsyr2('u', 4, 2, a, 2, b, 1, c, 5));
  TRY(cublasSspr2('u', 4, 2, a, 2, b, 1, c));
  TRY(cublasStrmv('l', 't', 'n', 4, a, 5, c, 1));
  TRY(cublasStbmv('u', 'n', 'u', 4, 1, a, 3, c, 1));
  TRY(cublasStpsv('l', 'n', 'u', 3, a, c, 1));
  TRY(cublasSgemm('n', 'T', 3, 4, 5, 2, a, 6, b, 5, -1, c, 4));
  TRY(cublasSsymm('r', 'u', 3, 4, 2, a, 5, b, 4, -1, c, 3));
  TRY(cublasSsyrk('l', 't', 3, 4, 2, a, 5, -1, c, 4));
  TRY(cublasSsyr2k('u', 'n', 3, 4, 2, a, 5, b, 4, -1, c, 4));
  TRY(cublasStrmm('l', 'u', 'n', 'n', 3, 4, 2, a, 5, c, 4));
  TRY(cublasStrsm('r', 'l', 't', 'u', 3, 2, 2, a, 5, c, 4));
  cuComplex *x = (cuComplex*)a, *y = (cuComplex*)b, *z = (cuComplex*)c, w = {2, 1};
  PROBE(cublasCdotc(7, x, 1, y, 2).y);
  PROBE(cublasScasum(7, x, 1));
  TRY(cublasCsscal(7, 2, z, 1));
  TRY(cublasCgerc(3, 4, w, x, 2, y, 1, z, 5));
  TRY(cublasCher('u', 4, 2, x, 2, z, 5));
  TRY(cublasCgemm('c', 'n', 3, 4, 5, w, x, 6, y, 5, w, z, 4));
  TRY(cublasCher2k('l', 'c', 3, 4, w, x, 5, y, 4, -1, z, 4));

  TRY(cublasSgemm('x', 'n', 3, 4, 5, 2, a, 6, b, 5, -1, c, 4));
  TRY(cublasSgemm('n', 'n', 3, 4, 5, 2, a, 2, b, 5, -1, c, 4));
  PROBE(cublasGetError());
  cublasSgemv('n', 3, 5, 2, a, 2, b, 1, -1, c, 2);
  TRY(cublasSscal(7, 2, c, 3));
  PROBE(cublasFree(arrays));
  PROBE(cublasShutdown());
}
