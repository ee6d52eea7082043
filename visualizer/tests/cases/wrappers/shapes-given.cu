// Comments give the shapes that no guess would find.
#include <torch/extension.h>
__global__ void thin(const double* x, double* y) { y[blockIdx.x] = x[3 * blockIdx.x + 6]; }
// harness: x = float64[3 * n + 10007]
// harness: y = [n]
void every_third(torch::Tensor x, torch::Tensor y) {
  TORCH_CHECK(x.size(0) == 3 * y.size(0) + 10007, "x must be three times as long, and more");
  thin<<<y.size(0), 1>>>((double*)x.data_ptr(), (double*)y.data_ptr());
}
