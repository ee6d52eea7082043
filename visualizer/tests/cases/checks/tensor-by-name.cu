// A finding calls a tensor's memory by the tensor's name.
// message: past the end of `result`
#include <torch/extension.h>
__global__ void number(torch::PackedTensorAccessor32<float, 2> cells) {
  cells[threadIdx.x][0] = threadIdx.x;  // expect: out-of-bounds
}
int main() {
  auto result = torch::empty({4, 3}, torch::kCUDA);
#ifdef FIXED
  number<<<1, 4>>>(result.packed_accessor32<float, 2>());
#else
  number<<<1, 5>>>(result.packed_accessor32<float, 2>());
#endif
}
