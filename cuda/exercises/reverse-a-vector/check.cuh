// Launches the answer, and compares its result with the CPU's.
int main(int argc, char** argv) {
  Arguments arguments(argc, argv);
  int n = arguments.number("n", 21, 1, MAX_COUNT);
  int block = arguments.number("block", 8, 1, 1024);
  arguments.done();
  require_gpu();

  std::vector<float> in = random_values(n, 1), expected(n);
  for (int i = 0; i < n; i++) expected[i] = in[n - 1 - i];
  DeviceArray<float> d_in(in), d_out(n);
  reverse<<<check_ceil_div(n, block), block>>>(d_in.data, d_out.data, n);
  return verdict("out", d_out, expected);
}
