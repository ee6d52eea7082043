// Launches the answer, and compares its result with the CPU's.
int main(int argc, char** argv) {
  Arguments arguments(argc, argv);
  int n = arguments.number("n", 21, 1, MAX_COUNT);
  int block = arguments.number("block", 8, 1, 1024);
  arguments.done();
  require_gpu();

  std::vector<float> in = random_values(n, 1), expected;
  float limit = (in[0] + in[n / 2] + in[n - 1]) / 4;
  for (float value : in) {
    if (value > limit) expected.push_back(value);
  }
  DeviceArray<float> d_in(in), d_out(n);
  DeviceArray<int> d_count(std::vector<int>(1, 0));
  keep_large<<<check_ceil_div(n, block), block>>>(d_in.data, d_out.data, d_count.data, n, limit);
  if (verdict("count", d_count, std::vector<int>(1, (int)expected.size())) != 0) return 1;
  std::vector<float> kept = d_out.to_host();
  kept.resize(expected.size());
  for (float& value : kept) value = isnan(value) ? INFINITY : value;  // NaN cannot be sorted
  std::sort(kept.begin(), kept.end());
  std::sort(expected.begin(), expected.end());
  return matches("out, sorted", kept, expected) ? 0 : 1;
}
