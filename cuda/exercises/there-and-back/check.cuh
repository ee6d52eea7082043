// Calls the answer, and compares its result with the CPU's.
int main(int argc, char** argv) {
  Arguments arguments(argc, argv);
  int n = arguments.number("n", 21, 1, MAX_COUNT);
  int mark = arguments.number("mark", 0, 0, 1);
  arguments.done();
  require_gpu();
  if (mark != 0) CHECK(cudaMemcpyToSymbol(check_mark, &mark, sizeof mark));

  std::vector<float> in = random_values(n, 1), out(n, NAN), expected(n);
  for (int i = 0; i < n; i++) expected[i] = in[i] * in[i] + mark;
  square_on_gpu(in.data(), out.data(), n);
  return marked_verdict("h_out", out, expected, mark);
}
