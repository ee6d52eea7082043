// The ranks come from the accessors, and the ties between the sizes from how they are indexed.
#include <torch/extension.h>
template <class T = float, int rank = 1>
using View = torch::PackedTensorAccessor32<T, rank, torch::RestrictPtrTraits>;
template <class T>
__global__ void gate(const View<T, 3> gates, const View<T, 2> state, View<T, 2> next) {
  const int item = blockIdx.y, unit = blockIdx.x * blockDim.x + threadIdx.x;
#ifdef FIXED
  if (unit >= state.size(1)) return;
#else
  if (unit > state.size(1)) return;
#endif
  next[item][unit] = state[item][unit] * gates[item][0][unit] + gates[item][2][unit];  // expect: out-of-bounds race
}
std::vector<torch::Tensor> forward(torch::Tensor gates, torch::Tensor state) {
  const auto batch = state.size(0), units = state.size(1);
  auto next = torch::zeros_like(state);
  AT_DISPATCH_FLOATING_TYPES(gates.type(), "forward", ([&] {
    gate<scalar_t><<<dim3((units + 31) / 32, batch), 32>>>(
        gates.packed_accessor32<scalar_t, 3, torch::RestrictPtrTraits>(),
        state.packed_accessor32<scalar_t, 2, torch::RestrictPtrTraits>(),
        next.packed_accessor32<scalar_t, 2, torch::RestrictPtrTraits>());
  }));
  return {next};
}
