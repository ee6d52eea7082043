// cuBLAS's copies take their source first.
#include "common/arrays.h"
int main() {
  float host[4] = {}, *device = counting(4);
  cublasSetVector(4, sizeof(float), device, 1, host, 1);  // expect-error: wrong-memory-space
}
// message: the source comes first
