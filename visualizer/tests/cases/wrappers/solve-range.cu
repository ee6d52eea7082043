// The two ends of a range lie in order, and within the array.
// message: `solve` had no problem
__global__ void add_range(const int* values, int* total, int from, int to) {
  const int i = from + blockIdx.x * blockDim.x + threadIdx.x;
  if (i <= to) atomicAdd(total, values[i]);
}
extern "C" void solve(const int* input, int* output, int N, int start, int end) {
  add_range<<<(end - start + 32) / 32, 32>>>(input, output, start, end);
}
