// cuRAND's generators in a kernel. The GPU's sines are approximate, so normals have few digits here.
#include <cstdio>
#include <curand_kernel.h>
template <class State> __global__ void draw(unsigned long long seed, unsigned long long subsequence, unsigned long long offset) {
  State s;
  curand_init(seed, subsequence, offset, &s);
  printf("%u", curand(&s));
  printf(" %a", curand_uniform(&s));
  printf(" %a", curand_uniform_double(&s));
  for (int i = 0; i < 3; ++i) printf(" %.3f", curand_normal(&s));
  for (int i = 0; i < 3; ++i) printf(" %.3f", curand_log_normal(&s, 0.5f, 0.25f));
  for (int i = 0; i < 3; ++i) printf(" %.9f", curand_normal_double(&s));
  for (int i = 0; i < 3; ++i) printf(" %.9f", curand_log_normal_double(&s, 0.5, 0.25));
  const float2 a = curand_normal2(&s), b = curand_log_normal2(&s, 1, 0.5f);
  const double2 c = curand_normal2_double(&s), d = curand_log_normal2_double(&s, 1, 0.5);
  printf("\n  %.3f %.3f %.3f %.3f %.9f %.9f %.9f %.9f\n ", a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y);
  const double means[] = {0.5, 4, 63, 64, 500, 4001, 1e6};
  for (double mean : means) printf(" %u", curand_poisson(&s, mean));
  skipahead(0x123456789ull, &s);
  printf(", %u", curand(&s));
  skipahead_sequence(5, &s);
  printf(" %u\n", curand(&s));
}
__global__ void fours() {
  curandStatePhilox4_32_10_t s;
  for (int offset = 0; offset < 4; ++offset) {
    curand_init(9, 2, offset, &s);
    const uint4 bits = curand4(&s);
    printf("%u %u %u %u, then %u\n", bits.x, bits.y, bits.z, bits.w, curand(&s));
  }
  const float4 floats[] = {curand_uniform4(&s), curand_normal4(&s), curand_log_normal4(&s, 0, 0.5f)};
  for (float4 v : floats) printf("%.3f %.3f %.3f %.3f\n", v.x, v.y, v.z, v.w);
  const double2 two = curand_uniform2_double(&s);
  printf("%a %a\n", two.x, two.y);
  const double4 doubles[] = {curand_uniform4_double(&s), curand_normal4_double(&s), curand_log_normal4_double(&s, 0, 0.5)};
  for (double4 v : doubles) printf("%.9f %.9f %.9f %.9f\n", v.x, v.y, v.z, v.w);
  const double means[] = {3, 100, 5000};
  for (double mean : means) {
    const uint4 counts = curand_poisson4(&s, mean);
    printf("%u %u %u %u\n", counts.x, counts.y, counts.z, counts.w);
  }
  const uint4 block = curand_Philox4x32_10(make_uint4(1, 2, 3, 4), make_uint2(5, 6));
  curandStateMRG32k3a m;
  curand_init(0, 0, 0, &m);
  skipahead_subsequence(3, &m);
  printf("%u %u %.0f\n", block.x, block.w, curand_MRG32k3a(&m));
}
template <class State> void probe() {
  printf("%zu bytes, aligned to %zu\n", sizeof(State), alignof(State));
  draw<State><<<1, 1>>>(0, 0, 0);
  draw<State><<<1, 1>>>(1234, 1000003, 7);
  draw<State><<<1, 1>>>(0xfedcba9876543210, 1ull << 50 | 5, ~0ull);
  cudaDeviceSynchronize();
}
int main() {
  probe<curandState>();
  probe<curandStatePhilox4_32_10_t>();
  probe<curandStateMRG32k3a>();
  fours<<<1, 1>>>();
  cudaDeviceSynchronize();
}
