struct Coo {
  unsigned* rows;
  unsigned* cols;
  float* values;
  unsigned nonzeros;
};
__global__ void spmv(Coo matrix, const float* x, float* y) {
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= matrix.nonzeros) return;
#ifdef FIXED
  atomicAdd(&y[matrix.rows[i]], matrix.values[i] * x[matrix.cols[i]]);
#else
  y[matrix.rows[i]] += matrix.values[i] * x[matrix.cols[i]];  // expect: race
#endif
}
