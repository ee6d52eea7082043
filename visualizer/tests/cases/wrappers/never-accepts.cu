// Where no guess passes the checks and the kernel cannot stand in, it asks for the shapes.
// exit: 2
// harness: run every_third
// message: three times as long
#include <torch/extension.h>
__global__ void thin(const float* x, float* y) { y[blockIdx.x] = x[3 * blockIdx.x + 6]; }
void every_third(torch::Tensor x, torch::Tensor y) {
  TORCH_CHECK(x.size(0) == 3 * y.size(0) + 10007, "x must be three times as long, and more");  // expect: missing-hint
  thin<<<y.size(0), 1>>>(x.data_ptr<float>(), y.data_ptr<float>());
}
