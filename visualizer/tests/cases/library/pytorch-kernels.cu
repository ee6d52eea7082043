// Dispatch, accessors, narrow floats and streams, as an extension's kernels use them. The output is
// that of PyTorch 2.11 on an H100.
#include <ATen/ATen.h>
#include <ATen/AccumulateType.h>
#include <ATen/cuda/CUDAContext.h>
#include <c10/cuda/CUDAException.h>
#include <c10/cuda/CUDAGuard.h>

#include <ATen/cuda/Atomic.cuh>

template <class T>
using Matrix = at::PackedTensorAccessor32<T, 2, at::RestrictPtrTraits>;

template <class T>
__global__ void transpose_third(const Matrix<T> in, Matrix<T> out, T* total) {
  const int row = threadIdx.y, column = threadIdx.x;
  if (row >= in.size(0) || column >= in.size(1)) return;
  const T value = in[row][column];
  T result = value > 2 ? value / 3 : -value;
  result += 1;
  out[column][row] = max(result, T(0)) * exp(T(0));
  gpuAtomicAdd(total, value);
}

void run(at::ScalarType dtype) {
  const at::Tensor in = at::arange(6, at::device(at::kCUDA).dtype(dtype)).view({2, 3});
  const at::cuda::OptionalCUDAGuard guard(at::device_of(in));
  at::Tensor out = in.new_empty({3, 2}), total = at::zeros({}, in.options());
  AT_DISPATCH_FLOATING_TYPES_AND2(at::kHalf, at::kBFloat16, in.scalar_type(), "run", ([&] {
    transpose_third<scalar_t><<<1, dim3(4, 4), 0, at::cuda::getCurrentCUDAStream()>>>(
        in.packed_accessor32<scalar_t, 2, at::RestrictPtrTraits>(),
        out.packed_accessor32<scalar_t, 2, at::RestrictPtrTraits>(), total.data_ptr<scalar_t>());
    C10_CUDA_KERNEL_LAUNCH_CHECK();
    printf("%s, added up in %zu bytes, lowest %g:", at::toString(dtype),
           sizeof(at::acc_type<scalar_t, true>), double(std::numeric_limits<scalar_t>::lowest()));
  }));
  for (int i = 0; i < 6; ++i) printf(" %.9g", out.view(-1)[i].item<double>());
  printf(", total %g\n", total.item<float>());
}

int main() {
  for (const at::ScalarType dtype : {at::kFloat, at::kDouble, at::kHalf, at::kBFloat16}) run(dtype);
  const at::Half h = 0.1f;
  printf("%zu %zu %zu %zu %.9g\n", sizeof(h * h), sizeof(h * 3), sizeof(h * 3.0f), sizeof(3.0 * h),
         float(h * 3));
  const at::cuda::CUDAStream side = at::cuda::getStreamFromPool();
  {
    const at::cuda::CUDAStreamGuard guard(side);
    printf("%d ", at::cuda::getCurrentCUDAStream().stream() == side.stream());
  }
  printf("%d %d\n", at::cuda::getCurrentCUDAStream().stream() == nullptr,
         at::cuda::getCurrentDeviceProperties()->multiProcessorCount);
}
