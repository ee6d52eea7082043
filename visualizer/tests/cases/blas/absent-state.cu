#include <curand_kernel.h>
__global__ void draw(curandStateSobol32* states) {}  // expect: unsupported
int main() { draw<<<1, 1>>>(nullptr); }
// message: `curandStateSobol32`
