// cuRAND's host API: the order of its results, how one call follows another, and its errors.
// nvcc: -lcurand
#include <cstdio>
#include <curand.h>
#include <initializer_list>
#define PROBE(...) printf("%s -> %d\n", #__VA_ARGS__, (int)(__VA_ARGS__))
curandGenerator_t g;
void* out;
// Shows the first two and the last two of what a call wrote.
template <class T> void show(const char* format, size_t count, int status) {
  T ends[4];
  cudaMemcpy(ends, out, 2 * sizeof(T), cudaMemcpyDefault);
  cudaMemcpy(ends + 2, (T*)out + count - 2, 2 * sizeof(T), cudaMemcpyDefault);
  printf("  %d:", status);
  for (T each : ends) printf(format, each);
  puts("");
}
void bits(size_t n) { show<unsigned>(" %u", n, curandGenerate(g, (unsigned*)out, n)); }
void every_kind() {
  bits(5);
  show<float>(" %a", 7, curandGenerateUniform(g, (float*)out, 7));
  show<double>(" %a", 7, curandGenerateUniformDouble(g, (double*)out, 7));
  show<float>(" %.3f", 6, curandGenerateNormal(g, (float*)out, 6, 1, 0.5f));
  show<double>(" %.9f", 6, curandGenerateNormalDouble(g, (double*)out, 6, 1, 2));
  show<float>(" %.3f", 6, curandGenerateLogNormal(g, (float*)out, 6, 0, 0.5f));
  show<double>(" %.9f", 6, curandGenerateLogNormalDouble(g, (double*)out, 6, 0, 0.5));
  bits(3);
}
int main() {
  static double host[16];
  void* device;
  cudaMalloc(&device, 5000 * sizeof(double));
  for (curandRngType_t type : {CURAND_RNG_PSEUDO_DEFAULT, CURAND_RNG_PSEUDO_MRG32K3A, CURAND_RNG_PSEUDO_PHILOX4_32_10}) {
    printf("type %d\n", type);
    out = device;
    PROBE(curandCreateGenerator(&g, type));
    bits(4);
    PROBE(curandSetPseudoRandomGeneratorSeed(g, 1234));
    every_kind();
    for (unsigned long long offset : {4094ull, 81918ull, 262142ull, 1ull << 40}) {
      printf("offset %llu -> %d\n", offset, curandSetGeneratorOffset(g, offset));
      bits(4);
      curandSetGeneratorOffset(g, offset);
      show<double>(" %a", 4, curandGenerateUniformDouble(g, (double*)out, 4));
      curandSetGeneratorOffset(g, offset);
      show<float>(" %.3f", 8, curandGenerateNormal(g, (float*)out, 8, 0, 1));
      curandSetGeneratorOffset(g, offset);
      show<double>(" %.9f", 8, curandGenerateNormalDouble(g, (double*)out, 8, 0, 1));
    }
    PROBE(curandSetPseudoRandomGeneratorSeed(g, 5));
    bits(4);
    for (int order : {100, 102, 103, 104, 201, 101}) {
      if (order == 102 && type == CURAND_RNG_PSEUDO_DEFAULT) continue;  // the simulator lacks it
      curandSetGeneratorOffset(g, 4094);
      printf("order %d -> %d\n", order, curandSetGeneratorOrdering(g, (curandOrdering_t)order));
      if (order != 104 && order != 201) bits(4);  // the dynamic order differs between GPUs
    }
    PROBE(curandGenerateNormal(g, (float*)out, 3, 0, 1));
    PROBE(curandGenerateLogNormalDouble(g, (double*)out, 3, 0, 1));
    PROBE(curandGenerateUniform(g, (float*)out, 0));
    PROBE(curandGenerateLongLong(g, (unsigned long long*)out, 2));
    PROBE(curandSetQuasiRandomGeneratorDimensions(g, 2));
    PROBE(curandDestroyGenerator(g));
    out = host;
    PROBE(curandCreateGeneratorHost(&g, type));
    curandSetPseudoRandomGeneratorSeed(g, 1234);
    every_kind();
    curandDestroyGenerator(g);
  }
  out = device;
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  curandCreateGenerator(&g, CURAND_RNG_PSEUDO_XORWOW);
  PROBE(curandSetStream(g, stream));
  PROBE(curandGenerateSeeds(g));
  show<double>(" %a", 6, curandGenerateUniformDouble(g, (double*)out, 6));
  bits(4100);
  int version;
  PROBE(curandGetVersion(&version));
  printf("  %d\n", version / 1000);
  PROBE(curandGetProperty(MAJOR_VERSION, &version));
  printf("  %d\n", version);
  PROBE(curandCreateGenerator(&g, (curandRngType_t)7));
  PROBE(curandGenerateUniform(nullptr, (float*)out, 4));
  PROBE(curandSetPseudoRandomGeneratorSeed(nullptr, 4));
  PROBE(curandDestroyGenerator(nullptr));
}
