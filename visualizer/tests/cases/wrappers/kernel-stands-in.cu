// No argument can be made for the wrapper, so its kernel is tried alone.
// message: is tried alone, and not as `double_all` launches it
#include <map>
__global__ void twice(float* x, int n) {  // expect-note: assumption
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) x[i] *= 2;
}
void double_all(float* x, const std::map<int, int>& settings) { twice<<<1, 64>>>(x, settings.at(0)); }
