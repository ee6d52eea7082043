// A type, a block's size and dynamic shared memory, all to be guessed.
template <typename T, unsigned blockSize>
__global__ void reduce(const T* in, T* out, unsigned n) {
  extern __shared__ T part[];
  unsigned t = threadIdx.x, i = blockIdx.x * (blockSize * 2) + t;
  T sum = i < n ? in[i] : 0;
#ifdef FIXED
  if (i + blockSize < n)
#else
  if (i < n)
#endif
    sum += in[i + blockSize];  // expect: out-of-bounds
  part[t] = sum;
  __syncthreads();
  for (unsigned s = blockSize / 2; s > 0; s >>= 1) {
    if (t < s) part[t] += part[t + s];
    __syncthreads();
  }
  if (t == 0) out[blockIdx.x] = part[0];
}
