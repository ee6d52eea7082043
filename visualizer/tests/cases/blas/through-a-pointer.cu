// A function that is called through a pointer goes by the pointer's name.
#include "common/arrays.h"
int main() {
  const auto scale = cublasSscal;
  float* x = counting(4);
  scale(start(), 5, &one, x, 1);  // expect-error: out-of-bounds
}
// message: `scale` writes past the end
