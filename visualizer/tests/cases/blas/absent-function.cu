// A real function that the simulator lacks is no error of the program's.
#include "common/arrays.h"
int main() {
  float* x = counting(4);
  cublasSscal_64(start(), 4, &one, x, 1);  // expect: unsupported
}
// message: `cublasSscal_64`
