// Prints one line for each call: its code, and the last error if that is another.
#pragma once
#include <cstdio>
#include <cstdlib>
#include <cstring>

inline void report(const char* call, cudaError_t code) {
  const cudaError_t last = cudaGetLastError();
  printf("%s -> %d", call, (int)code);
  if (last != code) printf(", last error %d", (int)last);
  printf("\n");
}

#define PROBE(...) report(#__VA_ARGS__, (__VA_ARGS__))
#define LAUNCH(...) (__VA_ARGS__, printf("%s -> %d\n", #__VA_ARGS__, (int)cudaGetLastError()))
#define SHOW(...) printf("  %s = %lld\n", #__VA_ARGS__, (long long)(__VA_ARGS__))
