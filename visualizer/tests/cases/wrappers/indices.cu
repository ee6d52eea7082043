// Integers that index another tensor stay inside it, and those that stores go by do not repeat.
#include <torch/extension.h>
__global__ void look_up(const int64_t* words, const float* table, float* out, int width) {
  for (int i = threadIdx.x; i < width; i += blockDim.x) out[blockIdx.x * width + i] = table[words[blockIdx.x] * width + i];
}
__global__ void pick(const float* scores, const int* classes, float* out, int rows, int columns) {
  if (threadIdx.x == 0) out[blockIdx.x] = scores[blockIdx.x * columns + classes[blockIdx.x]];
}
__global__ void place(const float* values, const int* where, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[where[i]] = values[i];
}
void embed(torch::Tensor words, torch::Tensor table, torch::Tensor out) {
  look_up<<<words.size(0), 32>>>(words.data_ptr<int64_t>(), table.data_ptr<float>(), out.data_ptr<float>(), table.size(1));
}
torch::Tensor chosen(torch::Tensor scores, torch::Tensor classes) {
  auto out = scores.new_empty({scores.size(0)});
  pick<<<scores.size(0), 1>>>(scores.data_ptr<float>(), classes.data_ptr<int>(), out.data_ptr<float>(), scores.size(0), scores.size(1));
  return out.sum() / scores.size(0);
}
torch::Tensor permuted(torch::Tensor values, torch::Tensor where) {
  const int n = values.numel();
  auto out = torch::zeros({n}, values.options());
  place<<<(n + 31) / 32, 32>>>(values.data_ptr<float>(), where.data_ptr<int>(), out.data_ptr<float>(), n);
  return out;
}
