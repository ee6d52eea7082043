// Products that cross the blocks in which they are computed, against their closed forms.
#include "common/arrays.h"
// A is 1030 x 3 and counts on, so row i is (i + 1, i + 1031, i + 2061).
int main() {
  const int m = 1030;
  float *a = counting(3 * m), *b = counting(6), *c = counting(2 * m), dot;
  cublasHandle_t handle = start();
  cublasSgemm(handle, N, N, m, 2, 3, &one, a, m, b, 3, &zero, c, m);
  printf("%g %g\n", first_of(c + 1023), first_of(c + m + 1029));  // out: 14384 32960
  cublasSgemm(handle, T, T, 2, m, 3, &one, b, 3, a, m, &zero, c, 2);
  printf("%g %g\n", first_of(c + 2 * 1023), first_of(c + 2 * 1029 + 1));  // out: 14384 32960

  // 1 + 2 + ... + n, through a vector that repeats its one element.
  cublasSdot(handle, 3 * m, a, 1, b, 0, &dot);
  printf("%.0f\n", dot);  // out: 4775595
}
