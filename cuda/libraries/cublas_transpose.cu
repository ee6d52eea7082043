// Transposes a matrix with cuBLAS.
// Try: cublas_transpose --rows=8192 --cols=8192 --runs=10
#include "cublas_check.cuh"

int main(int argc, char** argv) {
  Arguments args(argc, argv);
  int rows = args.number("rows", 45, 1, MAX_SIDE);
  int cols = args.number("cols", 70, 1, MAX_SIDE);
  int runs = args.runs();
  args.done();
  size_t bytes = rows * cols * sizeof(float);
  require_gpu(2 * bytes);

  cublasHandle_t cublas;
  CHECK(cublasCreate(&cublas));
  std::vector<float> h_in = random_values(rows * cols, 1);
  float *d_in, *d_out;
  CHECK(cudaMalloc(&d_in, bytes));
  CHECK(cudaMalloc(&d_out, bytes));
  CHECK(cudaMemcpy(d_in, h_in.data(), bytes, cudaMemcpyHostToDevice));
  poison(d_out, bytes);

  Timer timer(runs);
  while (timer.running()) {
    // [transpose]
    float alpha = 1, beta = 0;  // out = alpha * transpose(in) + beta * out
    CHECK(cublasSgeam(cublas, CUBLAS_OP_T, CUBLAS_OP_N, rows, cols, &alpha, d_in, cols, &beta,
                      d_out, rows, d_out, rows));
    // [/transpose]
  }
  bool ok = matches("cublas", copy_to_host(d_out, rows * cols), transposed(h_in, rows, cols));
  timer.report("cublas", 2.0 * bytes, "GB/s");

  CHECK(cublasDestroy(cublas));
  CHECK(cudaFree(d_in));
  CHECK(cudaFree(d_out));
  return ok ? 0 : 1;
}
