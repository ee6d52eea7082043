// Launches the answer, and compares its result with the CPU's.
int main(int argc, char** argv) {
  Arguments arguments(argc, argv);
  int n = arguments.number("n", 50, 1, MAX_COUNT);
  int block = arguments.number("block", 32, 1, 1024);
  arguments.done();
  require_gpu();

  std::vector<float> values = random_values(n, 1);
  std::vector<int> digits(n), expected(10, 0);
  for (int i = 0; i < n; i++) digits[i] = (int)(fabsf(values[i]) * 101) % 10;
  DeviceArray<int> d_digits(digits), d_counts(expected);
  count_digits<<<check_ceil_div(n, block), block>>>(d_digits.data, d_counts.data, n);
  for (int digit : digits) expected[digit]++;
  return verdict("counts", d_counts, expected);
}
