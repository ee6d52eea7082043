// The consumer must finish with a slot before it hands the slot back.
__device__ int slots[4], total;
__device__ volatile int head, tail;
__global__ void stream() {
  for (int i = 0; i < 12; ++i) {
    if (blockIdx.x == 0) {
      while (head - tail == 4) {}
      slots[i % 4] = i;  // expect: race
      __threadfence();
      head = head + 1;
    } else {
      while (head == tail) {}
#ifdef FIXED
      total += slots[i % 4];
#endif
      __threadfence();
      tail = tail + 1;
#ifndef FIXED
      total += slots[i % 4];  // expect: race
#endif
    }
  }
}
int main() {
  stream<<<2, 1>>>();
  return cudaDeviceSynchronize();
}
