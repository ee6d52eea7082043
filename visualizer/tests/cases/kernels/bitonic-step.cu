__global__ void sort_step(float* values, int j, int k) {
  unsigned i = threadIdx.x + blockDim.x * blockIdx.x, other = i ^ j;
#ifdef FIXED
  if (other < i) return;
#endif
  float a = values[i], b = values[other];  // expect: race
  if (((i & k) == 0) == (a > b)) values[i] = b, values[other] = a;  // expect: race
}
