// What CUDA 13 removed still runs, with a note. As with nvcc, CUB brings <iostream>.
#include <cub/cub.cuh>

struct Square {
  __host__ __device__ int operator()(int x) const { return x * x; }
};

int main() {
  using Count = cub::CountingInputIterator<int>;  // expect-note: removed-call
  cub::TransformInputIterator<int, Square, Count> squares(Count(1), Square());  // expect-note: removed-call
  const cub::Sum add;  // expect-note: removed-call
  int *out, total;
  void* storage = nullptr;
  size_t bytes;
  cudaMalloc(&out, sizeof(int));
  for (int call = 0; call < 2; ++call) {
    cub::DeviceReduce::Reduce(storage, bytes, squares, out, 10, add);  // expect-note: removed-call
    if (call == 0) cudaMalloc(&storage, bytes);
  }
  cudaMemcpy(&total, out, sizeof(int), cudaMemcpyDeviceToHost);
  std::cout << total << "\n";  // out: 385
}
// message: use `thrust::counting_iterator`
