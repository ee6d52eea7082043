// As it is given to `load_inline`, with no includes and no bindings. Only `a` is ever measured.
#define CHECK_INPUT(x) TORCH_CHECK(x.device().is_cuda() && x.is_contiguous(), #x " will not do")
__global__ void add_kernel(const float* a, const float* b, float* sum, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
#ifdef FIXED
  if (i < n)
#endif
    sum[i] = a[i] + b[i];  // expect: out-of-bounds
}
torch::Tensor add(torch::Tensor a, torch::Tensor b) {
  CHECK_INPUT(a);
  CHECK_INPUT(b);
  auto sum = torch::zeros_like(a);
  add_kernel<<<(a.numel() + 63) / 64, 64>>>(a.data_ptr<float>(), b.data_ptr<float>(), sum.data_ptr<float>(), a.numel());
  return sum;
}
