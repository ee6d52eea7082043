// __ldg may read what an earlier launch wrote, and an element that is overwritten only afterwards.
// schedules: 2
__device__ int x[128];
__global__ void fill() { x[threadIdx.x] = threadIdx.x; }
__global__ void shift() { x[64 + threadIdx.x] = __ldg(&x[63 - threadIdx.x]); }
__global__ void twice() { x[threadIdx.x] = 2 * __ldg(&x[threadIdx.x]); }
int main() {
  fill<<<1, 64>>>();
  shift<<<1, 64>>>();
  twice<<<1, 128>>>();
  return cudaDeviceSynchronize();
}
