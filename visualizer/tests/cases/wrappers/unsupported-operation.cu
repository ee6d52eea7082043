// The wrapper cannot run, which must be said, or its grid would seem to have passed.
// message: `twice` had no problem
// message: `twice` is tried alone, and not as `forward` launches it
// exit: 2
#include <torch/extension.h>

__global__ void twice(float* x, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) x[i] *= 2;
}

torch::Tensor forward(torch::Tensor x) {
  twice<<<x.numel() / 256, 256>>>(x.data_ptr<float>(), x.numel());
  return torch::relu(x);  // expect: unsupported
}
