// exit: 2
// harness: y has n elements  // expect: missing-hint
// harness: make it so  // expect: missing-hint
// harness: n has 4 elements  // expect: missing-hint
// harness: compare with nobody  // expect: missing-hint
__global__ void clear(float* x, int n) {
  if (threadIdx.x < n) x[threadIdx.x] = 0;
}
// message: has nothing called `y`
