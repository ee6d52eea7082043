// A product cannot overwrite a factor.
#include "common/arrays.h"
int main() {
  float *a = counting(4), *b = counting(4);
  cublasSgemm(start(), N, N, 2, 2, 2, &one, a, 2, b, 2, &zero, a, 2);  // expect-error: race
  cudaDeviceSynchronize();
}
// message: cannot be computed in place
