// Launches the answer, and compares its result with the CPU's.
int main(int argc, char** argv) {
  Arguments arguments(argc, argv);
  int n = arguments.number("n", 100, 1, MAX_COUNT);
  int block = arguments.number("block", 64, 1, 1024);
  arguments.done();
  require_gpu();

  std::vector<float> in = random_values(n, 1), total(1, 0);
  DeviceArray<float> d_in(in), d_total(total);
  sum<<<check_ceil_div(n, block), block>>>(d_in.data, d_total.data, n);
  total[0] = running_totals(in).back();
  return verdict("total", d_total, total, sum_tolerance(n));
}
