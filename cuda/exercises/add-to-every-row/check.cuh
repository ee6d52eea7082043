// Launches the answer, and compares its result with the CPU's.
int main(int argc, char** argv) {
  Arguments arguments(argc, argv);
  int rows = arguments.number("rows", 7, 1, MAX_SIDE);
  int cols = arguments.number("cols", 5, 1, MAX_SIDE);
  arguments.done();
  require_gpu();

  std::vector<float> matrix = random_values(rows * cols, 1), bias = random_values(cols, 2);
  DeviceArray<float> d_matrix(matrix), d_bias(bias);
  add_bias<<<dim3(check_ceil_div(cols, 4), check_ceil_div(rows, 2)), dim3(4, 2)>>>(
      d_matrix.data, d_bias.data, rows, cols);
  for (int i = 0; i < rows * cols; i++) matrix[i] += bias[i % cols];
  return verdict("matrix", d_matrix, matrix);
}
