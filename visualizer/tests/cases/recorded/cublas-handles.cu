// cuBLAS's handles, modes, names and copies.
// nvcc: -lcublas
#include <initializer_list>
#include "cublas/probe.h"
#define SHOW(...) printf("  %s = %d\n", #__VA_ARGS__, (int)(__VA_ARGS__))
float host[12];
void show_host() {
  for (float& each : host) printf(" %g", each), each = 0;
  puts("");
}
int main() {
  for (int status : {0, 1, 2, 3, 7, 8, 11, 13, 14, 15, 16}) {
    printf("%s: %s\n", cublasGetStatusName((cublasStatus_t)status), cublasGetStatusString((cublasStatus_t)status));
  }
  PROBE(cublasCreate(&h));
  int number = 77;
  PROBE(cublasGetVersion(h, &number)); SHOW(number / 10000);
  PROBE(cublasGetProperty(MAJOR_VERSION, &number)); SHOW(number);
  SHOW(cublasGetCudartVersion() / 1000);
  cudaStream_t stream, found;
  cudaStreamCreate(&stream);
  PROBE(cublasGetStream(h, &found)); SHOW(found == nullptr);
  PROBE(cublasSetStream(h, stream));
  PROBE(cublasGetStream(h, &found)); SHOW(found == stream);
  PROBE(cublasSetStream(nullptr, stream));
  cublasPointerMode_t pointers;
  cublasMath_t maths;
  cublasAtomicsMode_t atomics;
  PROBE(cublasGetPointerMode(h, &pointers)); SHOW(pointers);
  PROBE(cublasGetMathMode(h, &maths)); SHOW(maths);
  PROBE(cublasGetAtomicsMode(h, &atomics)); SHOW(atomics);
  PROBE(cublasGetSmCountTarget(h, &number)); SHOW(number);
  for (int mode : {1, 2, 3, 4, 5, 16, 19, 32, 0}) {
    SHOW(mode);
    PROBE(cublasSetPointerMode(h, (cublasPointerMode_t)mode));
    PROBE(cublasSetAtomicsMode(h, (cublasAtomicsMode_t)mode));
    PROBE(cublasSetMathMode(h, (cublasMath_t)mode));
    cublasGetMathMode(h, &maths); SHOW(maths);
  }
  PROBE(cublasSetSmCountTarget(h, 8));
  PROBE(cublasSetSmCountTarget(h, -1));
  PROBE(cublasGetMathMode(h, nullptr));
  PROBE(cublasSetWorkspace(h, s.a, 256));
  PROBE(cublasSetWorkspace(h, s.a + 1, 256));
  PROBE(cublasSetWorkspace(h, nullptr, 0));

  const float counting[12] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
  cudaMemset(s.a, 0, sizeof host);
  PROBE(cublasSetVector(4, 4, counting, 3, s.a, 2));
  PROBE(cublasGetVector(8, 4, s.a, 1, host, 1)); show_host();
  PROBE(cublasSetMatrix(2, 3, 4, counting, 4, s.a, 3));
  PROBE(cublasGetMatrix(3, 2, 4, s.a, 3, host, 5)); show_host();
  PROBE(cublasSetVectorAsync(12, 4, counting, 1, s.a, 1, stream));
  PROBE(cublasSetMatrixAsync(1, 2, 4, counting + 9, 1, s.a, 2, stream));
  PROBE(cublasGetVectorAsync(3, 4, s.a, 2, host, 1, stream));
  PROBE(cublasGetMatrixAsync(2, 2, 4, s.a, 4, host + 6, 3, stream));
  cudaStreamSynchronize(stream); show_host();
  PROBE(cublasSetVector(4, 4, s.a + 4, 1, s.a, 1));
  PROBE(cublasSetVector(0, 4, counting, 1, s.a, 1));
  PROBE(cublasSetVector(-1, 4, counting, 1, s.a, 1));
  PROBE(cublasSetVector(4, 0, counting, 1, s.a, 1));
  PROBE(cublasSetVector(4, 4, counting, 0, s.a, 1));
  PROBE(cublasGetVector(4, 4, s.a, 1, host, -1));
  PROBE(cublasSetVector(4, 4, counting, 1, host, 1));
  PROBE(cublasGetVector(4, 4, counting, 1, s.a, 1));
  PROBE(cublasSetVector(4, 4, counting, 1, nullptr, 1));
  PROBE(cublasSetMatrix(0, 3, 4, counting, 4, s.a, 3));
  PROBE(cublasSetMatrix(-1, 3, 4, counting, 4, s.a, 3));
  PROBE(cublasSetMatrix(3, 3, 4, counting, 2, s.a, 3));
  PROBE(cublasSetMatrix(3, 1, 4, counting, 1, s.a, 1));
  PROBE(cublasGetMatrix(3, 3, 4, s.a, 3, host, 0));
  PROBE(cublasDestroy(h));
  PROBE(cublasDestroy(nullptr));
}
