// A `solve` is tried even if it launches nothing.
// message: `solve` had no problem
extern "C" void solve(const float* A, float* B, int N) {
  cudaMemcpy(B, A, N * N * sizeof(float), cudaMemcpyDeviceToDevice);
}
