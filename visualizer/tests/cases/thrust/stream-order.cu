// par_nosync returns early, and the default stream does not wait for a non-blocking one.
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/reduce.h>

int main() {
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  thrust::device_vector<int> items(8);
#ifdef FIXED
  const auto policy = thrust::cuda::par.on(stream);
#else
  const auto policy = thrust::cuda::par_nosync.on(stream);
#endif
  thrust::fill(policy, items.begin(), items.end(), 1);
  printf("%d\n", thrust::reduce(items.begin(), items.end()));  // expect-error: race
  cudaStreamSynchronize(stream);
  cudaStreamDestroy(stream);
}
