// Calls the answer with launches that must be refused, and then with a good one. With --fault=1,
// calls it with a kernel that must fail as it runs.
int main(int argc, char** argv) {
  Arguments arguments(argc, argv);
  int n = arguments.number("n", 21, 1, MAX_COUNT);
  int block = arguments.number("block", 8, 1, 1024);
  bool fault = arguments.number("fault", 0, 0, 1) == 1;
  arguments.done();
  require_gpu();

  std::vector<float> in = random_values(n, 1), expected(n);
  for (int i = 0; i < n; i++) expected[i] = in[i] * in[i];
  DeviceArray<float> d_in(in), d_out(n);
  if (fault) {
    if (try_square(d_in.data, nullptr, n, block) != cudaSuccess) return 0;
    puts(
        "a kernel that wrote through a null pointer was reported as a success: wait for the "
        "kernel, and return what the wait says");
    return 1;
  }
  if (try_square(d_in.data, d_out.data, n, 2048) == cudaSuccess) {
    puts("a launch with 2048 threads in a block was reported as a success");
    return 1;
  }
  if (try_square(d_in.data, d_out.data, n, -1) == cudaSuccess) {
    puts("a launch with -1 threads in a block was reported as a success");
    return 1;
  }
  if (try_square(d_in.data, d_out.data, n, block) != cudaSuccess) {
    puts("a good launch was reported as an error");
    return 1;
  }
  return verdict("out", d_out, expected, 1e-6);
}
