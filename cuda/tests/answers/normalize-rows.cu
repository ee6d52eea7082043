// Right: every lane adds up the parts in shared memory.
__global__ void normalize(const float* in, float* out, int cols) {
  __shared__ float part[32];
  in += blockIdx.x * cols;
  out += blockIdx.x * cols;
  int t = threadIdx.x;
  float sum = 0;
  part[t] = 0;
  for (int col = t; col < cols; col += 32) part[t] += in[col] * in[col];
  __syncthreads();
  for (int lane = 0; lane < 32; lane++) sum += part[lane];
  for (int col = t; col < cols; col += 32) out[col] = in[col] / sqrtf(sum);
}

// Right: copying first, and scaling in place.
__global__ void normalize(const float* in, float* out, int cols) {
  in += blockIdx.x * cols;
  out += blockIdx.x * cols;
  int t = threadIdx.x;
  float sum = 0;
  for (int col = t; col < cols; col += 32) {
    out[col] = in[col];
    sum += out[col] * out[col];
  }
  for (int step = 16; step > 0; step /= 2) sum += __shfl_down_sync(0xffffffff, sum, step);
  float scale = rsqrtf(__shfl_sync(0xffffffff, sum, 0));
  for (int col = t; col < cols; col += 32) out[col] *= scale;
}

// Wrong: a run of columns for each lane.
// Fails with: [uncoalesced-access]
__global__ void normalize(const float* in, float* out, int cols) {
  in += blockIdx.x * cols;
  out += blockIdx.x * cols;
  int t = threadIdx.x;
  float sum = 0;
  int share = (cols + 31) / 32, end = min(cols, (t + 1) * share);
  for (int col = t * share; col < end; col++) sum += powf(in[col], 2);
  for (int step = 16; step > 0; step /= 2) sum += __shfl_xor_sync(0xffffffff, sum, step);
  for (int col = t * share; col < end; col++) out[col] = in[col] / sqrtf(sum);
}

// Wrong: only the second pass is coalesced.
// Fails with: [uncoalesced-access]
__global__ void normalize(const float* in, float* out, int cols) {
  in += blockIdx.x * cols;
  out += blockIdx.x * cols;
  int t = threadIdx.x;
  float sum = 0;
  int share = (cols + 31) / 32, end = min(cols, (t + 1) * share);
  for (int col = t * share; col < end; col++) sum += powf(in[col], 2);
  for (int step = 16; step > 0; step /= 2) sum += __shfl_xor_sync(0xffffffff, sum, step);
  for (int col = t; col < cols; col += 32) out[col] = in[col] / sqrtf(sum);
}

// Wrong: lane 0 loops.
// Fails with: threads that do any work
__global__ void normalize(const float* in, float* out, int cols) {
  in += blockIdx.x * cols;
  out += blockIdx.x * cols;
  int t = threadIdx.x;
  float sum = 0;
  if (t > 0) return;
  for (int col = 0; col < cols; col++) sum += in[col] * in[col];
  for (int col = 0; col < cols; col++) out[col] = in[col] / sqrtf(sum);
}

// Wrong: it does nothing.
// Fails with: WRONG
__global__ void normalize(const float* in, float* out, int cols) {}
