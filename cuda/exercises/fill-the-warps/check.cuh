// Launches the answer, and compares its result with the CPU's.
int main(int argc, char** argv) {
  Arguments arguments(argc, argv);
  int n = arguments.number("n", 128, 1, MAX_COUNT);
  int block = arguments.number("block", 64, 1, 1024);
  arguments.done();
  require_gpu();

  std::vector<float> x = random_values(n, 1);
  DeviceArray<float> d_x(x);
  negate_fourths<<<check_ceil_div(n, block), block>>>(d_x.data, n);
  for (int i = 0; i < n; i += 4) x[i] = -x[i];
  return verdict("x", d_x, x);
}
