// Each kernel makes a NaN or an infinity, which reaches global memory by another way.
// message: First: block 0, thread 3 computes 1 / 0.
// message: computes expf(100).
// message: infinity / infinity turns it into NaN.
// message: computes sqrtf(-1).
// message: It reaches out[28] on line
struct Pair {
  float a, b;
};

__device__ float root(float x) { return sqrtf(x); }  // expect-warning: non-finite

__global__ void at_once(float* out) {
  out[threadIdx.x] = 1 / (3.0f - threadIdx.x);  // expect-warning: non-finite
}
__global__ void as_nan(float* out, float x) {
  float power = expf(x);  // expect-warning: non-finite
  out[threadIdx.x] = power / (power + 1);
}
__global__ void through_shared(float* out) {
  __shared__ float roots[32];
  roots[threadIdx.x] = root(threadIdx.x == 3 ? -1 : 1);
  __syncthreads();
  out[threadIdx.x] = roots[31 - threadIdx.x];
}
__global__ void through_shuffles(float* out) {
  float sum = logf(31 - threadIdx.x);  // expect-warning: non-finite
  for (int step = 16; step > 0; step /= 2) sum += __shfl_xor_sync(~0u, sum, step);
  if (threadIdx.x == 0) atomicAdd(out, sum);
}
__global__ void in_a_struct(Pair* out, float x) {
  Pair pair{1, x * x};  // expect-warning: non-finite
  out[threadIdx.x] = pair;
}
__global__ void narrowed(float* out, double x) {
  out[threadIdx.x] = x;  // expect-warning: non-finite
}

int main() {
  float* out;
  cudaMalloc(&out, 256);
  at_once<<<1, 32>>>(out);
  as_nan<<<1, 32>>>(out, 100);
  through_shared<<<1, 32>>>(out);
  through_shuffles<<<1, 32>>>(out);
  in_a_struct<<<1, 32>>>((Pair*)out, 1e30f);
  narrowed<<<1, 32>>>(out, 1e300);
  cudaFree(out);
}
