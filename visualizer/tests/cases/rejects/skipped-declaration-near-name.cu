// `handle` was skipped, and is no misspelling of `handles`.
#include <curand.h>
#include <cublas_v2.h>  // expect: unsupported

int handles;
cublasHandle_t handle;
int main() { return handle == nullptr; }
// message: without it, `handle` is not declared
