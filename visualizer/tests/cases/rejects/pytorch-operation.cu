// message: `torch::matmul`
#include <torch/extension.h>
int main() {
  const torch::Tensor x = torch::ones({2, 2});
  torch::matmul(x, x);  // expect: unsupported
}
