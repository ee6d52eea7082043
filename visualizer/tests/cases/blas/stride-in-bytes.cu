// The output that a refused member leaves unwritten draws no second finding.
#include "common/arrays.h"
int main() {
  float *a = counting(8), *b = counting(8), *c;
  cudaMalloc(&c, 8 * sizeof(float));
#ifdef FIXED
  const int stride = 4;
#else
  const int stride = 4 * sizeof(float);
#endif
  cublasSgemmStridedBatched(start(), N, N, 2, 2, 2, &one, a, 2, 4, b, 2, 4, &zero, c, 2, stride, 2);  // expect-error: out-of-bounds
  printf("%g\n", first_of(c + 7));
}
// message: `cublasSgemmStridedBatched` writes past the end of `c`
// message: member 1 of the batch
