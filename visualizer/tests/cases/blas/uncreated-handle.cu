// A handle is only a pointer until `cublasCreate` fills it in.
#include "common/arrays.h"
int main() {
  cublasHandle_t handle;
#ifdef FIXED
  cublasCreate(&handle);
#endif
  cublasSscal(handle, 4, &one, counting(4), 1);  // expect-error: uninitialized-read
}
// also: failed-call
// message: which was never created
