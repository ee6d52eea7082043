// Launches the answer, and compares its result with the CPU's.
int main(int argc, char** argv) {
  Arguments arguments(argc, argv);
  int n = arguments.number("n", 70, 1, MAX_COUNT);
  int steps = arguments.number("steps", 8, 1, 100);
  arguments.done();
  require_gpu();

  std::vector<float> in = random_values(n, 1), expected(n);
  for (int i = 0; i < n; i++) {
    for (int step = 0; step < steps; step++) expected[i] = expected[i] * in[i] / 16 + 1;
  }
  DeviceArray<float> d_in(in), d_out(n);
  iterate<<<check_ceil_div(n, 64), 64>>>(d_in.data, d_out.data, n, steps);
  return verdict("out", d_out, expected, 1e-5);
}
