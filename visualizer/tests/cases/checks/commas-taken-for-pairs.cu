// A comma where a pair was meant, and after them the commas that are right.
// message: is not a pair: it means just `col`
// message: `TILE` is not a pair: it means just its last number
#define TILE (4, 4)
__global__ void mark(int* cells, int row, int col) {
  cells[row, col] = 1;  // expect-warning: comma-operator
}
__global__ void nothing() {}
int blocks_for(int n) { return (n + 7) / 8; }

int main() {
  int *cells, i, j, rounds = 0;
  cudaMalloc(&cells, 64);
  mark<<<1, 1>>>(cells, 1, 2);
  dim3 block = (4, 4);  // expect-warning: comma-operator
  nothing<<<1, TILE>>>();  // expect-warning: comma-operator
  nothing<<<(blocks_for(9), blocks_for(17)), block>>>();  // expect-warning: comma-operator
  for (i = 0, j = 0; i < 2, j < 3; i++, j++) rounds++;    // expect-warning: comma-operator

  for (i = 0, j = 4; i < j; i++, j--) rounds++;
  nothing<<<dim3(2, 2), (rounds++, 8)>>>();
  rounds = ((void)rounds, blocks_for(1), 2);
  cudaDeviceSynchronize(), cudaFree(cells);
}
