// Room that a vector has reserved holds no elements. The access goes on, as in a real run.
// message: the host writes past the end of `reserved`
// message: `popped` holds 2 floats
// message: `cudaMemcpy` writes past the end of `target`
// message: writes past the end of `rows[1]`
// message: `reserve` adds none
// message: the host writes past the end of `never`, which is empty
#include <algorithm>
#include <vector>
int main() {
  std::vector<float> reserved, cleared(3), popped(3, 7.0f), shrunk(8), grown, copied, target;
  reserved.reserve(4);
  for (int i = 0; i < 4; ++i) reserved[i] = i;  // expect-error: out-of-bounds
  cleared.clear();
  cleared[0] = 1;  // expect-error: out-of-bounds
  popped.pop_back();
  printf("%g\n", popped[2]);  // expect-error: out-of-bounds  // out: 7
  shrunk.resize(2);
  shrunk.data()[2] = 1;  // expect-error: out-of-bounds
  for (int i = 0; i < 3; ++i) grown.push_back(i);
  const float unwritten = *grown.end() + 1;  // expect-error: out-of-bounds
  copied.reserve(3);
  std::copy(grown.begin(), grown.end(), copied.begin());  // expect-error: out-of-bounds

  std::vector<std::vector<int>> rows(2, std::vector<int>(3));
  rows[1].pop_back();
  rows[1][2] = 1;  // expect-error: out-of-bounds

  float* device;
  cudaMalloc(&device, 3 * sizeof(float));
  cudaMemcpy(device, grown.data(), 3 * sizeof(float), cudaMemcpyHostToDevice);
  target.reserve(3);
  printf("%d\n", cudaMemcpy(target.data(), device, 12, cudaMemcpyDeviceToHost));  // expect-error: out-of-bounds  // out: 0
  cudaFree(device);

  std::vector<float> never;
  never[0] = unwritten;  // expect-error: out-of-bounds
}
