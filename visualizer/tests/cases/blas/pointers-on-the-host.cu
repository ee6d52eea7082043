// A batch's array of pointers is read by the device.
#include "common/arrays.h"
int main() {
  float *host[] = {counting(4), counting(4), counting(4)}, **list = host;
#ifdef FIXED
  cudaMalloc(&list, sizeof host);
  cudaMemcpy(list, host, sizeof host, cudaMemcpyHostToDevice);
#endif
  cublasSgemmBatched(start(), N, N, 2, 2, 2, &one, list, 2, list + 1, 2, &zero, list + 2, 2, 1);  // expect-error: wrong-memory-space
  cudaDeviceSynchronize();
}
// message: the array of pointers `A` must itself be in device memory
