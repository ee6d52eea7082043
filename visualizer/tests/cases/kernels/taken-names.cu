// The host program must keep clear of all these.
#define block 7
#define count 3
#define i index_
int check, print;
__global__ void sum(float* sum, const float* grid, int argument) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < argument) atomicAdd(sum, grid[i] * block * count);
}
