#include <cute/tensor.hpp>  // expect: unsupported

__global__ void copy(float* x) { using namespace cute; }

int main() { copy<<<1, 1>>>(nullptr); }
// message: CUTLASS
