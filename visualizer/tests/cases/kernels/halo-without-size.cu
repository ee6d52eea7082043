// With no size, the caller must have padded the input on both sides.
#define RADIUS 3
#define BLOCK 16
__global__ void stencil(int* in, int* out) {
  __shared__ int window[BLOCK + 2 * RADIUS];
  int at = threadIdx.x + blockIdx.x * blockDim.x, own = threadIdx.x + RADIUS;
  window[own] = in[at];  // expect: race
  if (threadIdx.x < RADIUS) {
    window[own - RADIUS] = in[at - RADIUS];  // expect: race
    window[own + BLOCK] = in[at + BLOCK];    // expect: race
  }
#ifdef FIXED
  __syncthreads();
#endif
  int sum = 0;
  for (int d = -RADIUS; d <= RADIUS; d++) sum += window[own + d];  // expect: race
  out[at] = sum;
}
