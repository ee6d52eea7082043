// `__restrict__` pointers may share an array if they only read it, or keep to their own parts.
// message: `out` and `in` reach the same element, but `out` is `__restrict__`
__device__ void put(float* to, float value) {
  *to = value;  // expect-warning: aliased-restrict
}
__global__ void add(const float* __restrict__ a, const float* __restrict b, float* __restrict__ c) {
  c[threadIdx.x] = a[threadIdx.x] + b[threadIdx.x];
}
__global__ void interleave(float* __restrict__ even, float* __restrict__ odd) {
  even[2 * threadIdx.x] += 1;
  odd[2 * threadIdx.x] += 2;
}
__global__ void others_alias(const float* __restrict__ unused, const float* in, float* out) {
  out[threadIdx.x] = in[threadIdx.x];
}
__global__ void in_place(const float* in, float* const __restrict__ out) {
  put(out + threadIdx.x, in[threadIdx.x]);
}

int main() {
  float* data;
  cudaMalloc(&data, 256), cudaMemset(data, 0, 256);
  add<<<1, 32>>>(data, data, data + 32);
  interleave<<<1, 32>>>(data, data + 1);
  others_alias<<<1, 32>>>(data, data, data);
  in_place<<<1, 32>>>(data, data);
  cudaFree(data);
}
