#include <mma.h>  // expect: unsupported
using namespace nvcuda;

__global__ void multiply() { wmma::fragment<wmma::accumulator, 16, 16, 16, float> sum; }
int main() {}
// message: Tensor core code needs a real GPU
// message: without it, `wmma` is not declared
