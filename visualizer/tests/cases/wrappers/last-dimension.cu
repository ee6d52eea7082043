// Rows of any rank, with a weight for each column that the wrapper never measures.
#include <ATen/ATen.h>
template <class T = at::Half>
__global__ void weigh(const T* x, const T* weight, T* y, int hidden) {
#ifdef FIXED
  for (int i = threadIdx.x; i < hidden; i += blockDim.x) {
#else
  for (int i = threadIdx.x; i < hidden; ++i) {
#endif
    y[blockIdx.x * hidden + i] = x[blockIdx.x * hidden + i] * weight[i] + i;  // expect: race
    y[blockIdx.x * hidden + i] += 1;  // expect: race
  }
}
void weigh_rows(at::Tensor& out, at::Tensor& input, at::Tensor& weight) {
  const int hidden = input.size(-1), tokens = input.numel() / hidden;
  const at::cuda::OptionalCUDAGuard guard(device_of(input));
  AT_DISPATCH_REDUCED_FLOATING_TYPES(input.scalar_type(), "weigh_rows", [&] {
    weigh<<<tokens, std::min(hidden, 64)>>>(input.data_ptr<scalar_t>(), weight.data_ptr<scalar_t>(), out.data_ptr<scalar_t>(), hidden);
  });
}
