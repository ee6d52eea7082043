// message: a cooperative launch of it can have 264 blocks, and this has 265
__global__ void nothing() {}
int main() {
  cudaLaunchCooperativeKernel(nothing, 265, 1024, nullptr);  // expect-error: invalid-launch
}
