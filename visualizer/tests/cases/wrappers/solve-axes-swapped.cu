// A puzzle site's header is not needed, and the grid's axes matter unless the matrix is square.
#include "solve.h"

__global__ void transpose(const float* input, float* output, int rows, int cols) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  int col = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < rows && col < cols) output[col * rows + row] = input[row * cols + col];  // expect: wrong-result
}

extern "C" void solve(const float* input, float* output, int rows, int cols) {
#ifdef FIXED
  dim3 grid((rows + 15) / 16, (cols + 15) / 16);
#else
  dim3 grid((cols + 15) / 16, (rows + 15) / 16);
#endif
  transpose<<<grid, dim3(16, 16)>>>(input, output, rows, cols);
}
// message: which it fills at other sizes
