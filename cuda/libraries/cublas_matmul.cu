// Multiplies A (m x k) by B (k x n) with cuBLAS, in full float precision.
// Try: cublas_matmul --m=4096 --n=4096 --k=4096 --runs=10
#include "cublas_check.cuh"

// [multiply]
// cuBLAS stores a matrix column by column, so it sees each of ours transposed. That suits us:
// asking for B times A gives it the transpose of C, which is our C.
void multiply(cublasHandle_t cublas, const float* d_a, const float* d_b, float* d_c, int m, int n,
              int k) {
  float alpha = 1, beta = 0;  // C = alpha * product + beta * C
  CHECK(cublasSgemm(cublas, CUBLAS_OP_N, CUBLAS_OP_N, n, m, k, &alpha, d_b, n, d_a, k, &beta, d_c,
                    n));
}
// [/multiply]

int main(int argc, char** argv) {
  Arguments args(argc, argv);
  int m = args.number("m", 137, 1, MAX_SIDE);
  int n = args.number("n", 141, 1, MAX_SIDE);
  int k = args.number("k", 129, 1, MAX_SIDE);
  int runs = args.runs();
  args.done();
  size_t a_bytes = m * k * sizeof(float);
  size_t b_bytes = k * n * sizeof(float);
  size_t c_bytes = m * n * sizeof(float);
  require_gpu(a_bytes + b_bytes + c_bytes);

  // [handle]
  cublasHandle_t cublas;
  CHECK(cublasCreate(&cublas));  // slow: make one, and keep it
  // [/handle]

  std::vector<float> h_a = random_values(m * k, 1), h_b = random_values(k * n, 2);
  float *d_a, *d_b, *d_c;
  CHECK(cudaMalloc(&d_a, a_bytes));
  CHECK(cudaMalloc(&d_b, b_bytes));
  CHECK(cudaMalloc(&d_c, c_bytes));
  CHECK(cudaMemcpy(d_a, h_a.data(), a_bytes, cudaMemcpyHostToDevice));
  CHECK(cudaMemcpy(d_b, h_b.data(), b_bytes, cudaMemcpyHostToDevice));
  poison(d_c, c_bytes);

  Timer timer(runs);
  while (timer.running()) multiply(cublas, d_a, d_b, d_c, m, n, k);
  bool ok = product_matches("cublas", h_a.data(), h_b.data(), copy_to_host(d_c, m * n), m, n, k);
  timer.report("cublas", 2.0 * m * n * k, "GFLOP/s");

  CHECK(cublasDestroy(cublas));
  CHECK(cudaFree(d_a));
  CHECK(cudaFree(d_b));
  CHECK(cudaFree(d_c));
  return ok ? 0 : 1;
}
