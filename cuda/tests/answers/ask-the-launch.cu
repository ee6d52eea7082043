// Right: waiting, and then asking once.
cudaError_t try_square(const float* in, float* out, int n, int block) {
  square<<<(n + block - 1) / block, block>>>(in, out, n);
  cudaDeviceSynchronize();
  return cudaGetLastError();
}

// Right: asking both, and choosing.
cudaError_t try_square(const float* in, float* out, int n, int block) {
  square<<<(n + block - 1) / block, block>>>(in, out, n);
  cudaError_t launch = cudaGetLastError(), run = cudaStreamSynchronize(0);
  return launch ? launch : run;
}

// Wrong: no wait.
// Fails with: wait for the kernel
cudaError_t try_square(const float* in, float* out, int n, int block) {
  square<<<(n + block - 1) / block, block>>>(in, out, n);
  return cudaGetLastError();
}

// Wrong: the wait comes first.
// Fails with: wait for the kernel
cudaError_t try_square(const float* in, float* out, int n, int block) {
  cudaDeviceSynchronize();
  square<<<(n + block - 1) / block, block>>>(in, out, n);
  return cudaGetLastError();
}

// Wrong: the wait's answer is dropped.
// Fails with: wait for the kernel
cudaError_t try_square(const float* in, float* out, int n, int block) {
  square<<<(n + block - 1) / block, block>>>(in, out, n);
  cudaError_t error = cudaGetLastError();
  cudaDeviceSynchronize();
  return error;
}

// Wrong: guessing in place of asking.
// Fails with: [invalid-launch]
cudaError_t try_square(const float* in, float* out, int n, int block) {
  if (block > 1024) return cudaErrorInvalidValue;
  square<<<(n + block - 1) / block, block>>>(in, out, n);
  return cudaDeviceSynchronize();
}

// Wrong: it does nothing.
// Fails with: reported as a success
cudaError_t try_square(const float* in, float* out, int n, int block) { return cudaSuccess; }
