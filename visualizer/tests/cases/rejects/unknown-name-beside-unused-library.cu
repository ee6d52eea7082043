// The name is like no other, and is not one of cuBLAS's either.
#include <cublas_v2.h>

void start(cublasHandle_t handle, int elements) {}
int count() { return elements; }  // expect: compile-error
int main() { return count(); }
// message: `elements` is not declared
