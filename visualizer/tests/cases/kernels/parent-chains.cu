__global__ void jump(const int* next, int* root, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  int r = i;
  while (next[r] != r) r = next[r];
  root[i] = r;
}
