// Right: one array, squared in place.
void square_on_gpu(const float* h_in, float* h_out, int n) {
  float* d;
  cudaMalloc(&d, n * sizeof *d);
  cudaMemcpy(d, h_in, n * sizeof *d, cudaMemcpyHostToDevice);
  square<<<(n + 31) / 32, 32>>>(d, d, n);
  cudaMemcpy(h_out, d, n * sizeof *d, cudaMemcpyDeviceToHost);
  cudaFree(d);
}

// Right: the harness's own array.
void square_on_gpu(const float* h_in, float* h_out, int n) {
  DeviceArray<float> in(std::vector<float>(h_in, h_in + n)), out(n);
  square<<<n / 64 + 1, 64>>>(in.data, out.data, n);
  CHECK(cudaMemcpy(h_out, out.data, n * sizeof(float), cudaMemcpyDefault));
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
