// `torch::empty` does not clear its memory.
#include <torch/extension.h>
__global__ void add_up(const float* x, float* total, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) atomicAdd(total, x[i]);  // expect: uninitialized-read
}
float sum_of(torch::Tensor x) {
#ifdef FIXED
  auto total = torch::zeros({}, x.options());
#else
  auto total = torch::empty({}, x.options());
#endif
  add_up<<<(x.numel() + 31) / 32, 32>>>(x.data_ptr<float>(), total.data_ptr<float>(), x.numel());
  return total.item<float>();
}
