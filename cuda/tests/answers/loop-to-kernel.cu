// Right: in two steps, from the far end.
__global__ void scale_and_add(float a, const float* x, float* y) {
  int i = blockDim.x - 1 - threadIdx.x;
  float scaled = x[i] * a;
  y[i] += scaled;
}

// Right: through pointers, with a fused multiply-add.
__global__ void scale_and_add(float a, const float* x, float* y) {
  x += threadIdx.x;
  y += threadIdx.x;
  *y = fmaf(a, *x, *y);
}

// Wrong: two threads take half each.
// Fails with: busiest thread
__global__ void scale_and_add(float a, const float* x, float* y) {
  if (threadIdx.x > 1) return;
  for (int i = threadIdx.x; i < blockDim.x; i += 2) y[i] += a * x[i];
}

// Wrong: it does nothing.
// Fails with: WRONG
__global__ void scale_and_add(float a, const float* x, float* y) {}
