// Calls the answer, and compares its result with the CPU's.
int main(int argc, char** argv) {
  Arguments arguments(argc, argv);
  int n = arguments.number("n", 130, 1, MAX_COUNT);
  int mark = arguments.number("mark", 0, 0, 1);
  arguments.done();
  require_gpu();
  if (mark != 0) CHECK(cudaMemcpyToSymbol(check_mark, &mark, sizeof mark));

  std::vector<float> in = random_values(n, 1), out(n), expected(n);
  for (int i = 0; i < n; i++) expected[i] = in[i] * in[i] + mark;
  DeviceArray<float> d_in(n), d_out(n);
  float *h_in, *h_out;
  CHECK(cudaMallocHost(&h_in, n * sizeof(float)));
  CHECK(cudaMallocHost(&h_out, n * sizeof(float)));
  memcpy(h_in, in.data(), n * sizeof(float));
  memset(h_out, 0xff, n * sizeof(float));
  cudaStream_t copies, kernels;
  CHECK(cudaStreamCreate(&copies));
  CHECK(cudaStreamCreate(&kernels));
  square_async(h_in, h_out, d_in.data, d_out.data, n, copies, kernels);
  memcpy(out.data(), h_out, n * sizeof(float));
  CHECK(cudaStreamDestroy(copies));
  CHECK(cudaStreamDestroy(kernels));
  CHECK(cudaFreeHost(h_in));
  CHECK(cudaFreeHost(h_out));
  return marked_verdict("h_out", out, expected, mark);
}
