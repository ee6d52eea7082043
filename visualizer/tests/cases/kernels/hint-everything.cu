// harness: run scale
// harness: n = 6
// harness: block = 4
// harness: factor = 0.5
// harness: T = double
// harness(scale): x holds 10 * i
template <class T>
__global__ void scale(T* x, int n, T factor) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) x[i] = x[i] * factor + 100 * blockIdx.x + sizeof(T);
}
__global__ void never_run(int* x) { x[-1] = 0; }
// out: x = 8 13 18 23 128 133
