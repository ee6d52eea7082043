// Launches the answer, and compares its result with the CPU's.
int main(int argc, char** argv) {
  Arguments arguments(argc, argv);
  int rows = arguments.number("rows", 32, 1, MAX_SIDE);
  int cols = arguments.number("cols", 32, 1, MAX_SIDE);
  arguments.done();
  require_gpu();

  std::vector<float> in = random_values(rows * cols, 1);
  DeviceArray<float> d_in(in), d_out(rows * cols);
  dim3 grid(check_ceil_div(cols, TILE), check_ceil_div(rows, TILE));
  transpose<<<grid, dim3(TILE, TILE)>>>(d_in.data, d_out.data, rows, cols);
  return verdict("out", d_out, transposed(in, rows, cols));
}
