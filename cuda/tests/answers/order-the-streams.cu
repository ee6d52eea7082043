// Right: one event, used three times.
void square_async(const float* h_in, float* h_out, float* d_in, float* d_out, int n,
                  cudaStream_t copies, cudaStream_t kernels) {
  cudaEvent_t event;
  cudaEventCreate(&event);
  cudaMemcpyAsync(d_in, h_in, n * sizeof(float), cudaMemcpyHostToDevice, copies);
  cudaEventRecord(event, copies);
  cudaStreamWaitEvent(kernels, event, 0);
  square<<<(n + 63) / 64, 64, 0, kernels>>>(d_in, d_out, n);
  cudaEventRecord(event, kernels);
  cudaStreamWaitEvent(copies, event, 0);
  cudaMemcpyAsync(h_out, d_out, n * sizeof(float), cudaMemcpyDeviceToHost, copies);
  cudaEventRecord(event, copies);
  cudaEventSynchronize(event);
  cudaEventDestroy(event);
}

// Right: the host waits each time.
void square_async(const float* h_in, float* h_out, float* d_in, float* d_out, int n,
                  cudaStream_t copies, cudaStream_t kernels) {
  cudaMemcpyAsync(d_in, h_in, n * sizeof(float), cudaMemcpyHostToDevice, copies);
  cudaStreamSynchronize(copies);
  square<<<(n + 63) / 64, 64, 0, kernels>>>(d_in, d_out, n);
  cudaStreamSynchronize(kernels);
  cudaMemcpyAsync(h_out, d_out, n * sizeof(float), cudaMemcpyDeviceToHost, copies);
  cudaDeviceSynchronize();
}

// Wrong: all on one stream.
// Fails with: streams in use
void square_async(const float* h_in, float* h_out, float* d_in, float* d_out, int n,
                  cudaStream_t copies, cudaStream_t kernels) {
  cudaMemcpyAsync(d_in, h_in, n * sizeof(float), cudaMemcpyHostToDevice, copies);
  square<<<(n + 63) / 64, 64, 0, copies>>>(d_in, d_out, n);
  cudaMemcpyAsync(h_out, d_out, n * sizeof(float), cudaMemcpyDeviceToHost, copies);
  cudaStreamSynchronize(copies);
}

// Wrong: all on the default stream.
// Fails with: streams in use
void square_async(const float* h_in, float* h_out, float* d_in, float* d_out, int n,
                  cudaStream_t copies, cudaStream_t kernels) {
  cudaMemcpyAsync(d_in, h_in, n * sizeof(float), cudaMemcpyHostToDevice, 0);
  square<<<(n + 63) / 64, 64, 0, 0>>>(d_in, d_out, n);
  cudaMemcpyAsync(h_out, d_out, n * sizeof(float), cudaMemcpyDeviceToHost, 0);
  cudaStreamSynchronize(0);
}

// Wrong: a copy on the kernel's stream.
// Fails with: both copies and kernels
void square_async(const float* h_in, float* h_out, float* d_in, float* d_out, int n,
                  cudaStream_t copies, cudaStream_t kernels) {
  cudaMemcpyAsync(d_in, h_in, n * sizeof(float), cudaMemcpyHostToDevice, copies);
  cudaStreamSynchronize(copies);
  square<<<(n + 63) / 64, 64, 0, kernels>>>(d_in, d_out, n);
  cudaMemcpyAsync(h_out, d_out, n * sizeof(float), cudaMemcpyDeviceToHost, kernels);
  cudaStreamSynchronize(kernels);
}

// Wrong: done on the host.
// Fails with: launches no kernel
void square_async(const float* h_in, float* h_out, float* d_in, float* d_out, int n,
                  cudaStream_t copies, cudaStream_t kernels) {
  for (int i = 0; i < n; i++) h_out[i] = h_in[i] * h_in[i];
}

// Wrong: it does nothing.
// Fails with: WRONG
void square_async(const float* h_in, float* h_out, float* d_in, float* d_out, int n,
                  cudaStream_t copies, cudaStream_t kernels) {}

// Wrong: done on the host, beside a launch whose results stay on the GPU.
// Fails with: does not hold the kernel's results
void square_async(const float* h_in, float* h_out, float* d_in, float* d_out, int n,
                  cudaStream_t copies, cudaStream_t kernels) {
  cudaMemcpyAsync(d_in, h_in, n * sizeof(float), cudaMemcpyHostToDevice, copies);
  cudaDeviceSynchronize();
  square<<<(n + 63) / 64, 64, 0, kernels>>>(d_in, d_out, n);
  cudaDeviceSynchronize();
  for (int i = 0; i < n; i++) h_out[i] = h_in[i] * h_in[i];
}
