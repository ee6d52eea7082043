// A plain read is no way to wait, even though the host does set the flag.
// message: read the flag through a `volatile` pointer or with an atomic
__global__ void wait_for(int* flag) {
  while (*flag == 0) {}  // expect: deadlock
}

int main() {
  int* flag;
  cudaMallocHost(&flag, sizeof(int));
  *flag = 0;
  wait_for<<<1, 1>>>(flag);
  *flag = 1;
  cudaDeviceSynchronize();
  cudaFreeHost(flag);
}
