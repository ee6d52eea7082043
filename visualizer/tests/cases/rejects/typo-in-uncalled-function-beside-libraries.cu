// None of these libraries can have the name, so it is wrong even where nothing reaches it.
#include <cublas_v2.h>
#include <curand_kernel.h>
#include <pthread.h>

void allocate(float** x) { cudaMaloc(x, 4); }  // expect: compile-error
int main() {}
// message: Did you mean `cudaMalloc`?
