// Launches the answer, and compares its result with the CPU's.
int main(int argc, char** argv) {
  Arguments arguments(argc, argv);
  int rows = arguments.number("rows", 7, 1, MAX_SIDE);
  int cols = arguments.number("cols", 5, 1, MAX_SIDE);
  arguments.done();
  require_gpu();

  std::vector<float> in = random_values(rows * cols, 1), expected(rows * cols);
  for (int i = 0; i < rows * cols; i++) expected[i] = fabsf(in[i] - (i % cols > 0 ? in[i - 1] : 0));
  DeviceArray<float> d_in(in), d_out(rows * cols);
  edges<<<dim3(check_ceil_div(cols, 4), check_ceil_div(rows, 2)), dim3(4, 2)>>>(
      d_in.data, d_out.data, rows, cols);
  return verdict("out", d_out, expected);
}
