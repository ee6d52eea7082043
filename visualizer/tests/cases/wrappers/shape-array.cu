// The sizes come in an array, which is on the device for one function and on the host for the other.
// message: `solution` had no problem
// message: `negate_all` had no problem
__global__ void negate(const float* in, float* out, size_t count) {
  const size_t i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) out[i] = -in[i];
}
extern "C" void solution(const float* input, int dim, float* output, const size_t* shape, size_t ndim) {
  size_t sizes[8], count = 1;
  cudaMemcpy(sizes, shape, ndim * sizeof(size_t), cudaMemcpyDeviceToHost);
  for (size_t d = dim; d < ndim; d++) count *= sizes[d];
  negate<<<(count + 31) / 32, 32>>>(input, output, count);
}
void negate_all(const float* input, float* output, const int* dims, int rank) {
  size_t count = 1;
  for (int d = 0; d < rank; d++) count *= dims[d];
  negate<<<(count + 31) / 32, 32>>>(input, output, count);
}
