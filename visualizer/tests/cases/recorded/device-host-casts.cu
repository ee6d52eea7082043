// What the same casts and operations give on the host, an x86-64, where a GPU gives something else.
#include <cuda_fp16.h>

#include <cmath>
#include <cstdio>

#include "sweep/sweep.h"

#define SHOW(...) printf(" %llx", (unsigned long long)bits_of(__VA_ARGS__))

template <class T>
void show_all(const char* type) {
  const T values[] = {2.5, -3, 300, 70000, 3e9, -3e9, 5e9, 1e19, -1e19, 1e20, INFINITY, -INFINITY, NAN};
  for (volatile T stored : values) {
    const T x = stored;
    printf("%s %g:", type, (double)x);
    SHOW((unsigned char)x); SHOW((short)x); SHOW((int)x); SHOW((unsigned)x); SHOW((long long)x);
    SHOW((unsigned long long)x); SHOW(lround(x)); SHOW(lrint(x)); SHOW(ilogb(x));
    SHOW(std::fpclassify(x)); SHOW(std::isnormal(x)); SHOW(isnanf(x) != 0);
    SHOW(__half2int_rz(__float2half(x))); SHOW(__half2uint_rz(__float2half(x)));
    SHOW(__half2ll_rz(__float2half(x)));
    printf("\n  %.4g %.4g %.4g %.4g %.4g %.4g %.4g %.4g\n", x - stored, x * 0, sqrt(x), log(x), asin(x), sin(x),
           pow(-x, (T)0.3), fmod(x, stored - x));
    printf("  %.4g %.4g %.4g %.4g %.4g %.4g %.4g %.4g\n", log2(x), log10(x), log1p(x), acos(x), acosh(x), atanh(x),
           tan(x), fabs(-x));
  }
}

int main() {
  show_all<float>("float");
  show_all<double>("double");
  volatile unsigned long bits = 0xf00000a000;
  printf("%d %d %d %d\n", __builtin_popcountl(bits), __builtin_clzl(bits), __builtin_ctz(bits),
         __builtin_ctzll(bits >> 16));
}
