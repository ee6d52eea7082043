// The grid has one block too few, so the end of the result is never written.
__global__ void halve(const float* x, float* y, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] = x[i] / 2;
}
torch::Tensor halved(torch::Tensor x) {
  auto y = torch::empty_like(x);
#ifdef FIXED
  const int blocks = (x.numel() + 31) / 32;
#else
  const int blocks = std::max<int>(1, x.numel() / 32);
#endif
  halve<<<blocks, 32>>>(x.data_ptr<float>(), y.data_ptr<float>(), x.numel());  // expect: uninitialized-read
  return y;
}
