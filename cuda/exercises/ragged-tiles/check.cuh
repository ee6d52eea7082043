// Launches the answer, and compares its result with the CPU's.
int main(int argc, char** argv) {
  Arguments arguments(argc, argv);
  int m = arguments.number("m", 3, 1, MAX_SIDE);
  int n = arguments.number("n", 5, 1, MAX_SIDE);
  int k = arguments.number("k", 6, 1, MAX_SIDE);
  arguments.done();
  require_gpu();

  std::vector<float> a = random_values(m * k, 1), b = random_values(k * n, 2);
  DeviceArray<float> d_a(a), d_b(b), d_c(m * n);
  multiply<<<dim3(check_ceil_div(n, TILE), check_ceil_div(m, TILE)), dim3(TILE, TILE)>>>(
      d_a.data, d_b.data, d_c.data, m, n, k);
  return product_matches("c", a.data(), b.data(), d_c.to_host(), m, n, k) ? 0 : 1;
}
