// Rounding 45 million weights to bytes, with a scale for each group of 128.

// Random values from 0 to 1.
__global__ void fill_uniform(float* values, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned h = i * 2654435761u;
  h = (h ^ h >> 15) * 2246822519u;
  h ^= h >> 13;
  if (i < n) values[i] = (h >> 8) / 16777216.0f;
}

// A thread for each group reads it twice.
__global__ void thread_per_group(const float* in, signed char* out, float* scales, int size) {
  int g = blockIdx.x * blockDim.x + threadIdx.x;
  float top = 1e-9f;
  for (int j = 0; j < size; j++) top = fmaxf(top, fabsf(in[g * size + j]));
  scales[g] = top / 127;
  for (int j = 0; j < size; j++)
    out[g * size + j] = (signed char)roundf(in[g * size + j] / top * 127);
}

// A block for each group finds the largest with a shared atomic.
__global__ void shared_maximum(const float* in, signed char* out, float* scales) {
  __shared__ int bits;
  int i = blockIdx.x * 128 + threadIdx.x;
  if (threadIdx.x == 0) bits = __float_as_int(1e-9f);
  __syncthreads();
  float v = in[i];
  atomicMax(&bits, __float_as_int(fabsf(v)));
  __syncthreads();
  float scale = __int_as_float(bits) / 127;
  out[i] = (signed char)roundf(v / scale);
  if (threadIdx.x == 0) scales[blockIdx.x] = scale;
}

// A block for each group finds the largest with a tree.
__global__ void tree_maximum(const float* in, signed char* out, float* scales) {
  __shared__ float tops[128];
  int t = threadIdx.x, i = blockIdx.x * 128 + t;
  float v = in[i];
  tops[t] = fmaxf(fabsf(v), 1e-9f);
  __syncthreads();
  for (int stride = 1; stride < blockDim.x; stride *= 2) {
    if (t % (2 * stride) == 0) tops[t] = fmaxf(tops[t], tops[t + stride]);
    __syncthreads();
  }
  out[i] = (signed char)roundf(v / tops[0] * 127);
  if (t == 0) scales[blockIdx.x] = tops[0] / 127;
}

// A warp for each group, with four weights in each lane.
__global__ void warp_per_group(const float4* in, char4* out, float* scales) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float4 v = in[i];
  float top = fmaxf(fmaxf(fabsf(v.x), fabsf(v.y)), fmaxf(fabsf(v.z), fabsf(v.w)));
  for (int offset = 16; offset > 0; offset /= 2)
    top = fmaxf(top, __shfl_xor_sync(0xffffffff, top, offset));
  float gain = 127 / fmaxf(top, 1e-9f);
  out[i] = make_char4(rintf(v.x * gain), rintf(v.y * gain), rintf(v.z * gain), rintf(v.w * gain));
  if (i % 32 == 0) scales[i / 32] = top / 127;
}

int main() {
  const int n = 4096 * 11008, groups = n / 128;
  float *in, *scales;
  signed char* out;
  cudaMalloc(&in, n * sizeof(float));
  cudaMalloc(&scales, groups * sizeof(float));
  cudaMalloc(&out, n);
  fill_uniform<<<n / 256, 256>>>(in, n);
  thread_per_group<<<groups / 256, 256>>>(in, out, scales, 128);
  shared_maximum<<<groups, 128>>>(in, out, scales);
  tree_maximum<<<groups, 128>>>(in, out, scales);
  warp_per_group<<<groups / 8, 256>>>((const float4*)in, (char4*)out, scales);
  cudaFree(in);
  cudaFree(scales);
  cudaFree(out);
}
