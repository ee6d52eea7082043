__global__ void reverse(int* d, int n) {
  __shared__ int s[64];
  int t = threadIdx.x;
  s[t] = d[t];  // expect: race
#ifdef FIXED
  __syncthreads();
#endif
  d[t] = s[n - t - 1];  // expect: race
}
