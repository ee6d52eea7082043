// (2, 2) is not a pair: the comma operator throws the first number away. The launch is 1-D.
#include <stdio.h>

// [kernel]
__global__ void write_index(int* out, int side) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  out[y * side + x] = y * side + x;
}
// [/kernel]

int main() {
  const int side = 8;
  int h_out[side * side], *d_out;
  cudaMalloc(&d_out, sizeof(h_out));
  // [launch]
#ifdef FIXED
  write_index<<<dim3(2, 2), dim3(4, 4)>>>(d_out, side);
#else
  write_index<<<(2, 2), (4, 4)>>>(d_out, side);  // expect: comma-operator
#endif
  // [/launch]
  cudaMemcpy(h_out, d_out, sizeof(h_out), cudaMemcpyDeviceToHost);
  printf("the last cell is %d, and should be 63\n", h_out[63]);  // expect: uninitialized-read
  cudaFree(d_out);
}
