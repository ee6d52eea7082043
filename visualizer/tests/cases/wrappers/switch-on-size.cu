// Macros write the wrappers, each for one dtype, and a switch allows only some lengths of row.
#include <torch/extension.h>
template <class T, int kLength>
__global__ void mirror(const T* x, T* y) {
  __shared__ T row[kLength];
  row[threadIdx.x] = x[blockIdx.x * kLength + threadIdx.x];  // expect: race
#ifdef FIXED
  __syncthreads();
#endif
  y[blockIdx.x * kLength + threadIdx.x] = row[kLength - 1 - threadIdx.x];  // expect: race uninitialized-read
}
#define EXPECT_DTYPE(t, wanted) \
  if (t.options().dtype() != wanted) throw std::runtime_error("wrong dtype");
#define CASE(T, length) \
  case length: mirror<T, length><<<rows, length>>>((T*)x.data_ptr(), (T*)y.data_ptr()); break;
#define WRAPPER(name, T, dtype)                                  \
  void name(torch::Tensor x, torch::Tensor y) {                  \
    EXPECT_DTYPE(x, dtype)                                       \
    EXPECT_DTYPE(y, dtype)                                       \
    TORCH_CHECK(x.sizes() == y.sizes());                         \
    const int rows = x.size(0), length = x.size(1);              \
    switch (length) {                                            \
      CASE(T, 64)                                                \
      CASE(T, 128)                                               \
      default: throw std::invalid_argument("64 or 128, please"); \
    }                                                            \
  }
WRAPPER(mirror_f32, float, torch::kFloat32)
WRAPPER(mirror_bf16, __nv_bfloat16, torch::kBFloat16)
PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) {
  m.def("mirror_f32", &mirror_f32, "Mirrors each row", py::arg("x"), py::arg("y"));
  m.def("mirror_bf16", &mirror_bf16);
}
