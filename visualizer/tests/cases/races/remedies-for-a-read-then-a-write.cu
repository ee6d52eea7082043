// message: one update is lost
// message: no barrier helps: that takes a scan
__device__ int count, totals[8];
__global__ void take_a_place() {
  int place = count;  // expect: race
  count = place + 1;  // expect: race
}
__global__ void running_total() {
  int before = threadIdx.x > 0 ? totals[threadIdx.x - 1] : 0;
  totals[threadIdx.x] = before + 1;  // expect-error: race
}
int main() {
  take_a_place<<<2, 1>>>();
  running_total<<<1, 8>>>();
  return cudaDeviceSynchronize();
}
