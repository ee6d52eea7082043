// A sum and a scan with CUB, which comes with the toolkit.
// Try: cub_sum_and_scan --n=268435456 --runs=10
#include <cub/device/device_reduce.cuh>
#include <cub/device/device_scan.cuh>

#include "../common/common.h"

const char* const VERSIONS[] = {"cub-sum", "cub-scan", nullptr};

// [call]
// With no scratch memory, a CUB call does no work: it only says how many bytes it needs.
void call_cub(bool sum, void* d_scratch, size_t& scratch_bytes, const float* d_in, float* d_out,
              int n) {
  if (sum) {
    CHECK(cub::DeviceReduce::Sum(d_scratch, scratch_bytes, d_in, d_out, n));
  } else {
    CHECK(cub::DeviceScan::InclusiveSum(d_scratch, scratch_bytes, d_in, d_out, n));
  }
}
// [/call]

int main(int argc, char** argv) {
  Arguments args(argc, argv);
  int n = args.number("n", 20000, 1, MAX_COUNT);
  std::vector<const char*> versions = args.versions(VERSIONS);
  int runs = args.runs();
  args.done();
  size_t bytes = n * sizeof(float);
  require_gpu(2 * bytes);

  std::vector<float> h_in = random_values(n, 1);
  std::vector<float> totals = running_totals(h_in), last_total(1, totals[n - 1]);
  float *d_in, *d_out;
  CHECK(cudaMalloc(&d_in, bytes));
  CHECK(cudaMalloc(&d_out, bytes));
  CHECK(cudaMemcpy(d_in, h_in.data(), bytes, cudaMemcpyHostToDevice));

  bool ok = true;
  for (const char* version : versions) {
    bool sum = is(version, "cub-sum");
    poison(d_out, bytes);
    // [scratch]
    void* d_scratch = nullptr;
    size_t scratch_bytes = 0;
    call_cub(sum, nullptr, scratch_bytes, d_in, d_out, n);
    CHECK(cudaMalloc(&d_scratch, scratch_bytes));
    // [/scratch]
    Timer timer(runs);
    while (timer.running()) call_cub(sum, d_scratch, scratch_bytes, d_in, d_out, n);
    const std::vector<float>& expected = sum ? last_total : totals;
    if (!matches(version, copy_to_host(d_out, expected.size()), expected, sum_tolerance(n)))
      ok = false;
    timer.report(version, sum ? bytes : 2.0 * bytes, "GB/s");
    CHECK(cudaFree(d_scratch));
  }

  CHECK(cudaFree(d_in));
  CHECK(cudaFree(d_out));
  return ok ? 0 : 1;
}
