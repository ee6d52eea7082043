// Right: in place, with a spare block.
void square_on_gpu(const float* h_in, float* h_out, int n) {
  float* d;
  cudaMalloc(&d, n * sizeof *d);
  cudaMemcpy(d, h_in, n * sizeof *d, cudaMemcpyHostToDevice);
  square<<<n / 256 + 1, 256>>>(d, d, n);
  cudaMemcpy(h_out, d, n * sizeof *d, cudaMemcpyDeviceToHost);
  cudaFree(d);
}

// Right: managed memory.
void square_on_gpu(const float* h_in, float* h_out, int n) {
  float* both;
  cudaMallocManaged(&both, 2 * n * sizeof(float));
  memcpy(both, h_in, n * sizeof(float));
  square<<<ceil_div(n, 8), 8>>>(both, both + n, n);
  cudaDeviceSynchronize();
  memcpy(h_out, both + n, n * sizeof(float));
  cudaFree(both);
}

// Wrong: one block for all.
// Fails with: [invalid-launch]
void square_on_gpu(const float* h_in, float* h_out, int n) {
  float* d;
  cudaMalloc(&d, n * sizeof *d);
  cudaMemcpy(d, h_in, n * sizeof *d, cudaMemcpyHostToDevice);
  square<<<1, n>>>(d, d, n);
  cudaMemcpy(h_out, d, n * sizeof *d, cudaMemcpyDeviceToHost);
  cudaFree(d);
}

// Wrong: a block for each element.
// Fails with: threads in a block
void square_on_gpu(const float* h_in, float* h_out, int n) {
  float* d;
  cudaMalloc(&d, n * sizeof *d);
  cudaMemcpy(d, h_in, n * sizeof *d, cudaMemcpyHostToDevice);
  square<<<n, 1>>>(d, d, n);
  cudaMemcpy(h_out, d, n * sizeof *d, cudaMemcpyDeviceToHost);
  cudaFree(d);
}

// Wrong: done on the host.
// Fails with: launches no kernel
void square_on_gpu(const float* h_in, float* h_out, int n) {
  for (int i = 0; i < n; i++) h_out[i] = h_in[i] * h_in[i];
}

// Wrong: done on the host, beside an idle launch.
// Fails with: threads that do any work
void square_on_gpu(const float* h_in, float* h_out, int n) {
  for (int i = 0; i < n; i++) h_out[i] = h_in[i] * h_in[i];
  square<<<1, 32>>>(nullptr, nullptr, 0);
  cudaDeviceSynchronize();
}

// Wrong: it does nothing.
// Fails with: WRONG
void square_on_gpu(const float* h_in, float* h_out, int n) {}

// Wrong: done on the host, beside a launch whose results stay on the GPU.
// Fails with: does not hold the kernel's results
void square_on_gpu(const float* h_in, float* h_out, int n) {
  DeviceArray<float> d(std::vector<float>(h_in, h_in + n));
  square<<<(n + 31) / 32, 32>>>(d.data, d.data, n);
  for (int i = 0; i < n; i++) h_out[i] = h_in[i] * h_in[i];
}

// Wrong: a fixed grid that is large enough for every case.
// Fails with: threads launched come to 3072
void square_on_gpu(const float* h_in, float* h_out, int n) {
  float *in, *out;
  cudaMalloc(&in, n * sizeof *in);
  cudaMalloc(&out, n * sizeof *out);
  cudaMemcpy(in, h_in, n * sizeof *in, cudaMemcpyHostToDevice);
  square<<<3, 1024>>>(in, out, n);
  cudaMemcpy(h_out, out, n * sizeof *out, cudaMemcpyDeviceToHost);
  cudaFree(in);
  cudaFree(out);
}

// Wrong: one block for all, so that the output is never written.
// Fails with: [invalid-launch]
void square_on_gpu(const float* h_in, float* h_out, int n) {
  float *in, *out;
  cudaMalloc(&in, n * sizeof *in);
  cudaMalloc(&out, n * sizeof *out);
  cudaMemcpy(in, h_in, n * sizeof *in, cudaMemcpyHostToDevice);
  square<<<1, n>>>(in, out, n);
  cudaMemcpy(h_out, out, n * sizeof *out, cudaMemcpyDeviceToHost);
  cudaFree(in);
  cudaFree(out);
}

// Wrong: one block for all, and the error is fetched and dropped.
// Fails with: [invalid-launch]
void square_on_gpu(const float* h_in, float* h_out, int n) {
  float *in, *out;
  cudaMalloc(&in, n * sizeof *in);
  cudaMalloc(&out, n * sizeof *out);
  cudaMemcpy(in, h_in, n * sizeof *in, cudaMemcpyHostToDevice);
  square<<<1, n>>>(in, out, n);
  cudaGetLastError();
  cudaMemcpy(h_out, out, n * sizeof *out, cudaMemcpyDeviceToHost);
  cudaFree(in);
  cudaFree(out);
}
