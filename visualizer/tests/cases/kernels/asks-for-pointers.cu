// exit: 2
__global__ void clear(float** rows, int n) {  // expect: missing-hint
  if (threadIdx.x < n) rows[threadIdx.x][0] = 0;
}
