// Every exported function is tried, and not only the first.
#include <torch/library.h>
namespace ops {
__global__ void scale(float* x, float factor, int64_t n) {
  CUDA_KERNEL_LOOP(i, n) x[i] *= factor;
}
__global__ void differences(const float* x, float* out, int64_t n) {
#ifdef FIXED
  CUDA_KERNEL_LOOP(i, n) out[i] = i > 0 ? x[i] - x[i - 1] : 0;
#else
  CUDA_KERNEL_LOOP(i, n) out[i] = x[i] - x[i - 1];  // expect: out-of-bounds
#endif
}
void scale_(at::Tensor& x, double factor) { scale<<<2, 32>>>(x.data_ptr<float>(), factor, x.numel()); }
at::Tensor diff(const at::Tensor& x) {
  TORCH_INTERNAL_ASSERT(x.device().type() == at::DeviceType::CUDA);
  const at::Tensor in = x.contiguous();
  at::Tensor out = at::empty(in.sizes(), in.options());
  differences<<<2, 32, 0, at::cuda::getCurrentCUDAStream()>>>(in.data_ptr<float>(), out.data_ptr<float>(), out.numel());
  C10_CUDA_KERNEL_LAUNCH_CHECK();
  return out;
}
TORCH_LIBRARY(ops, m) { m.def("diff(Tensor x) -> Tensor"); }
TORCH_LIBRARY_IMPL(ops, CUDA, m) { m.impl("diff", &diff); }
}  // namespace ops
