// Right: one more block for a remainder.
void square_all(const float* in, float* out, int n, int block) {
  int blocks = n / block;
  if (n % block != 0) blocks++;
  square<<<blocks, block>>>(in, out, n);
}

// Right: rounding a float up.
void square_all(const float* in, float* out, int n, int block) {
  dim3 grid((unsigned)ceilf((float)n / block));
  square<<<grid, dim3(block)>>>(in, out, n);
}

// Wrong: a block for each element.
// Fails with: blocks is 1,
void square_all(const float* in, float* out, int n, int block) { square<<<n, 1>>>(in, out, n); }

// Wrong: one block for all.
// Fails with: blocks is 5,
void square_all(const float* in, float* out, int n, int block) { square<<<1, n>>>(in, out, n); }

// Wrong: n blocks of the right size.
// Fails with: spare
void square_all(const float* in, float* out, int n, int block) { square<<<n, block>>>(in, out, n); }

// Wrong: it does nothing.
// Fails with: WRONG
void square_all(const float* in, float* out, int n, int block) {}

// Right: its own ceil_div, of unsigned.
unsigned ceil_div(unsigned a, unsigned b) { return (a + b - 1) / b; }
void square_all(const float* in, float* out, int n, int block) {
  square<<<ceil_div(n, block), block>>>(in, out, n);
}

// Right: its own ceil_div, of size_t.
size_t ceil_div(size_t a, size_t b) { return (a + b - 1) / b; }
void square_all(const float* in, float* out, int n, int block) {
  square<<<ceil_div(n, block), block>>>(in, out, n);
}

// Wrong: its own ceil_div rounds down.
// Fails with: invalid-launch
unsigned ceil_div(unsigned a, unsigned b) { return a / b; }
void square_all(const float* in, float* out, int n, int block) {
  square<<<ceil_div(n, block), block>>>(in, out, n);
}
