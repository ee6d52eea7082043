// Fills that go round every lane of a generator more than once, and start in the middle of a turn.
// nvcc: -lcurand
#include <cstdio>
#include <curand.h>
#include <initializer_list>
template <class T> void show(const char* format, const T* device, int count) {
  for (int place : {0, 4095, 4096, count - 1}) {
    T value;
    cudaMemcpy(&value, device + place, sizeof value, cudaMemcpyDeviceToHost);
    printf(format, value);
  }
  puts("");
}
int main() {
  const int n = 8202;
  void* out;
  cudaMalloc(&out, n * sizeof(double));
  for (curandRngType_t type : {CURAND_RNG_PSEUDO_XORWOW, CURAND_RNG_PSEUDO_PHILOX4_32_10}) {
    curandGenerator_t generator;
    curandCreateGenerator(&generator, type);
    curandSetPseudoRandomGeneratorSeed(generator, 0x123456789abcdefull);
    curandSetGeneratorOffset(generator, 258047);
    curandGenerateUniformDouble(generator, (double*)out, n), show(" %a", (double*)out, n);
    curandGenerateUniform(generator, (float*)out, n), show(" %a", (float*)out, n);
    curandGenerateNormal(generator, (float*)out, n, 1, 2), show(" %.3f", (float*)out, n);
    curandGenerate(generator, (unsigned*)out, n), show(" %u", (unsigned*)out, n);
    curandDestroyGenerator(generator);
  }
}
