// Launches the answer, and compares its result with the CPU's.
int main(int argc, char** argv) {
  Arguments arguments(argc, argv);
  int n = arguments.number("n", 256, 1, MAX_COUNT);
  arguments.done();
  require_gpu();

  std::vector<float> in = random_values(n, 1), expected(n);
  for (int i = 0; i < n; i++) expected[i] = 2 * in[i];
  DeviceArray<float> d_in(in), d_out(n);
  twice<<<check_ceil_div(n, 64), 64>>>(d_in.data, d_out.data, n);
  return verdict("out", d_out, expected);
}
