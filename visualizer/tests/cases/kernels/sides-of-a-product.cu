// Six sizes, of which three follow from the others.
__global__ void multiply(float* A, float* B, float* C, int numARows, int numAColumns, int numBRows,
                         int numBColumns, int numCRows, int numCColumns) {
  int row = blockIdx.y * blockDim.y + threadIdx.y, col = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= numCRows || col >= numCColumns) return;
  float sum = 0;
  for (int k = 0; k < numAColumns; k++) sum += A[row * numAColumns + k] * B[k * numBColumns + col];
  C[row * numBColumns + col] = sum;
}
