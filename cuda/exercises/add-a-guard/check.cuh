// Launches the answer on --n elements, and compares the result with the CPU's.
int main(int argc, char** argv) {
  Arguments arguments(argc, argv);
  int n = arguments.number("n", 21, 1, MAX_COUNT);
  int block = arguments.number("block", 8, 1, 1024);
  arguments.done();
  require_gpu();

  std::vector<float> h_x = random_values(n, 1);
  float* d_x;
  CHECK(cudaMalloc(&d_x, n * sizeof(float)));
  CHECK(cudaMemcpy(d_x, h_x.data(), n * sizeof(float), cudaMemcpyHostToDevice));
  twice<<<(n + block - 1) / block, block>>>(d_x, n);
  CHECK(cudaGetLastError());
  std::vector<float> result = copy_to_host(d_x, n);
  CHECK(cudaFree(d_x));

  for (float& value : h_x) value *= 2;
  return matches("x", result, h_x) ? 0 : 1;
}
