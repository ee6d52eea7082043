// The kernel has pinned memory, but its loop reads nothing that the host could change.
__global__ void halve(int* out, int n) {
  while (n != 1) n /= 2;  // expect: deadlock
  *out = n;
}

int main() {
  int* out;
  cudaMallocHost(&out, sizeof(int));
  halve<<<1, 1>>>(out, 0);
  cudaDeviceSynchronize();
}
