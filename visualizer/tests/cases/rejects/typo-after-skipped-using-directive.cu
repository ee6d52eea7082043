#include <thrust/sort.h>
using namespace thrust;

__global__ void fill(int* x) { x[threadidx.x] = 1; }  // expect: compile-error
int main() {}
// message: Did you mean `threadIdx`?
