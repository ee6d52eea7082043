// Right: asking for one attribute.
void square_all(const float* in, float* out, int n) {
  int most;
  cudaDeviceGetAttribute(&most, cudaDevAttrMaxThreadsPerBlock, 0);
  square<<<n / most + 1, most>>>(in, out, n);
}

// Right: a size that every GPU allows.
void square_all(const float* in, float* out, int n) {
  square<<<(n + 255) / 256, 256>>>(in, out, n);
}

// Wrong: a block for each element.
// Fails with: threads in a block
void square_all(const float* in, float* out, int n) { square<<<n, 1>>>(in, out, n); }

// Wrong: it does nothing.
// Fails with: WRONG
void square_all(const float* in, float* out, int n) {}

// Wrong: a launch for each block.
// Fails with: launches come to 3
void square_all(const float* in, float* out, int n) {
  for (int i = 0; i < n; i += 1024) square<<<1, 1024>>>(in + i, out + i, n - i);
}

// Wrong: a fixed grid that is large enough for every case.
// Fails with: threads launched come to 3072
void square_all(const float* in, float* out, int n) { square<<<3, 1024>>>(in, out, n); }

// Wrong: a full block for each element.
// Fails with: threads launched come to 96032
void square_all(const float* in, float* out, int n) { square<<<n, 32>>>(in, out, n); }
