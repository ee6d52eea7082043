// Calls the answer, and compares its result with the CPU's.
int main(int argc, char** argv) {
  Arguments arguments(argc, argv);
  int n = arguments.number("n", 21, 1, MAX_COUNT);
  int block = arguments.number("block", 8, 1, 1024);
  arguments.done();
  require_gpu();

  std::vector<float> in = random_values(n, 1), expected(n);
  for (int i = 0; i < n; i++) expected[i] = in[i] * in[i];
  DeviceArray<float> d_in(in), d_out(n);
  square_all(d_in.data, d_out.data, n, block);
  if (verdict("out", d_out, expected, 1e-6) != 0) return 1;
  int threads = 0;
  CHECK(cudaMemcpyFromSymbol(&threads, threads_in_a_block, sizeof threads));
  if (threads != block) {
    printf("the size of square's blocks is %d, and it should be `block`, which is %d\n", threads,
           block);
    return 1;
  }
  CHECK(cudaMemcpyFromSymbol(&threads, threads_launched, sizeof threads));
  if (threads < n + block) return 0;
  printf("%d threads for %d elements: a whole block is spare\n", threads, n);
  return 1;
}
