// Launches the answer, and compares its result with the CPU's.
int main(int argc, char** argv) {
  Arguments arguments(argc, argv);
  int n = arguments.number("n", 64, 1, MAX_COUNT);
  float scale = arguments.number("huge", 0, 0, 1) == 1 ? 3e37f : 1;
  arguments.done();
  require_gpu();

  int blocks = check_ceil_div(n, BLOCK);
  std::vector<float> in = random_values(n, 1), expected(blocks, -INFINITY);
  for (int i = 0; i < n; i++) {
    in[i] = (in[i] - 10) * scale;
    expected[i / BLOCK] = fmaxf(expected[i / BLOCK], in[i]);
  }
  DeviceArray<float> d_in(in), d_out(blocks);
  block_max<<<blocks, BLOCK>>>(d_in.data, d_out.data, n);
  return verdict("out", d_out, expected);
}
