#define BINS 256
__global__ void histogram(const unsigned char* buffer, long size, unsigned* histo) {
  __shared__ unsigned own[BINS];
#ifdef FIXED
  own[threadIdx.x] = 0;
#endif
  __syncthreads();
  for (long i = threadIdx.x + blockIdx.x * blockDim.x; i < size; i += blockDim.x * gridDim.x)
    atomicAdd(&own[buffer[i]], 1);  // expect: uninitialized-read
  __syncthreads();
  atomicAdd(&histo[threadIdx.x], own[threadIdx.x]);  // expect: uninitialized-read
}
