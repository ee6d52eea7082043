// C is read unless beta is 0.
#include "common/arrays.h"
int main() {
  float *a = counting(4), *b = counting(4), *c;
  cudaMalloc(&c, 4 * sizeof(float));
#ifdef FIXED
  const float beta = 0;
#else
  const float beta = 1;
#endif
  cublasSgemm(start(), N, N, 2, 2, 2, &one, a, 2, b, 2, &beta, c, 2);  // expect-error: uninitialized-read
  printf("%g\n", first_of(c));
}
// message: `cublasSgemm` uses a value from `c` that nothing has written
// message: pass 0 to overwrite it
