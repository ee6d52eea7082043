// Two `extern __shared__` arrays may take separate parts, take turns, or view the same bytes.
__global__ void share(float* out) {
  extern __shared__ int whole[];
  extern __shared__ float real[];
  int t = threadIdx.x;
  whole[t] = t;
  real[32 + t] = t;
  out[t] = whole[t] + real[32 + t];
  real[t] = 0.5f;
  out[t] += real[t] + whole[32 + t];
  whole[64 + t] = 0;
  real[64 + t] += 1;
  out[t] += whole[64 + t];
}

int main() {
  float* out;
  cudaMalloc(&out, 128);
  share<<<1, 32, 384>>>(out);
  cudaFree(out);
}
