// Right: the members read one by one.
__global__ void twice(const float* in, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  const float4* p = (const float4*)in;
  if (i < n / 4) ((float4*)out)[i] = make_float4(2 * p[i].x, 2 * p[i].y, 2 * p[i].z, 2 * p[i].w);
  if (i < n % 4) out[n - 1 - i] = 2 * in[n - 1 - i];
}

// Right: the last thread loops over the tail.
__global__ void twice(const float* in, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (4 * i + 3 < n) {
    float4 v = ((const float4*)in)[i];
    v.x *= 2, v.y *= 2, v.z *= 2, v.w *= 2;
    ((float4*)out)[i] = v;
  } else {
    for (int j = 4 * i; j < n; j++) out[j] = 2 * in[j];
  }
}

// Wrong: one warp does it all.
// Fails with: threads that do any work
__global__ void twice(const float* in, float* out, int n) {
  if (blockIdx.x > 0 || threadIdx.x >= 32) return;
  for (int i = threadIdx.x; i < n / 4; i += 32) {
    float4 v = ((const float4*)in)[i];
    v.x *= 2, v.y *= 2, v.z *= 2, v.w *= 2;
    ((float4*)out)[i] = v;
  }
  if (threadIdx.x < n % 4) out[n - 1 - threadIdx.x] = 2 * in[n - 1 - threadIdx.x];
}

// Wrong: it does nothing.
// Fails with: WRONG
__global__ void twice(const float* in, float* out, int n) {}
