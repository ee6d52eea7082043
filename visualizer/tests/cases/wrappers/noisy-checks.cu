// Each check prints before it throws, and the three tensors need two dtypes between them.
// message: `gather` had no problem
#include <torch/extension.h>
__global__ void gather_rows(const int* rows, const half* table, half* out, int width) {
  const int column = 2 * threadIdx.x;
  for (int k = column; k < column + 2; ++k) out[blockIdx.x * width + k] = table[rows[blockIdx.x] * width + k];
}
#define NEED(t, wanted)                     \
  if (t.options().dtype() != wanted) {      \
    std::cout << t.options() << std::endl;  \
    throw std::runtime_error("not " #wanted); \
  }
void gather(torch::Tensor rows, torch::Tensor table, torch::Tensor out) {
  NEED(rows, torch::kInt32)
  NEED(table, torch::kHalf)
  NEED(out, torch::kHalf)
  const int count = rows.size(0);
  const int width = table.size(1);
  gather_rows<<<count, width / 2>>>(rows.data_ptr<int>(), (half*)table.data_ptr(), (half*)out.data_ptr(), width);
}
