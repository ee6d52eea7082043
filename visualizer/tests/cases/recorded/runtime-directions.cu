// Every kind of copy with every direction, between every two kinds of memory.
#include "runtime/probe.h"
__device__ char symbol[64];
const char* const kNames[] = {"pageable", "pinned", "device"};
char* memory[3];

template <class Copy>
void sweep(const char* name, Copy copy) {
  for (int to = 0; to < 3; ++to) {
    for (int from = 0; from < 3; ++from) {
      printf("%s to %s from %s:", name, kNames[to], kNames[from]);
      for (int kind = 0; kind < 6; ++kind) {
        char mark = 1 + kind, got = 0;
        cudaMemcpy(memory[to], &got, 1, cudaMemcpyDefault);
        cudaMemcpy(memory[from] + 128, &mark, 1, cudaMemcpyDefault);
        cudaDeviceSynchronize();
        const int code = copy(memory[to], memory[from] + 128, (cudaMemcpyKind)kind);
        cudaDeviceSynchronize();
        cudaMemcpy(&got, memory[to], 1, cudaMemcpyDefault);
        printf(" %d%s", code, got == mark ? "+" : "");
      }
      printf("\n");
    }
  }
}

int main() {
  memory[0] = (char*)calloc(256, 1);
  cudaMallocHost(&memory[1], 256);
  cudaMalloc(&memory[2], 256);
  cudaMemset(memory[1], 0, 256);
  cudaMemset(memory[2], 0, 256);
  typedef cudaMemcpyKind Kind;
  sweep("cudaMemcpy", [](char* to, char* from, Kind k) { return cudaMemcpy(to, from, 16, k); });
  sweep("cudaMemcpyAsync", [](char* to, char* from, Kind k) { return cudaMemcpyAsync(to, from, 16, k); });
  sweep("cudaMemcpy2D", [](char* to, char* from, Kind k) { return cudaMemcpy2D(to, 16, from, 16, 8, 2, k); });
  sweep("cudaMemcpy2DAsync", [](char* to, char* from, Kind k) { return cudaMemcpy2DAsync(to, 16, from, 16, 8, 2, k); });
  sweep("cudaMemcpy3D", [](char* to, char* from, Kind k) {
    cudaMemcpy3DParms box = {};
    box.dstPtr = make_cudaPitchedPtr(to, 16, 8, 2);
    box.srcPtr = make_cudaPitchedPtr(from, 16, 8, 2);
    box.extent = make_cudaExtent(8, 2, 2);
    box.kind = k;
    return cudaMemcpy3D(&box);
  });
  for (int other = 0; other < 3; ++other) {
    printf("symbol and %s:", kNames[other]);
    for (int kind = 0; kind < 6; ++kind) {
      printf(" %d", (int)cudaMemcpyToSymbol(symbol, memory[other], 16, 0, (Kind)kind));
      printf("/%d", (int)cudaMemcpyFromSymbol(memory[other], symbol, 16, 0, (Kind)kind));
    }
    printf("\npeers, device and %s:", kNames[other]);
    printf(" %d", (int)cudaMemcpyPeer(memory[2], 0, memory[other] + 128, 0, 16));
    printf("/%d\n", (int)cudaMemcpyPeer(memory[other], 0, memory[2] + 128, 0, 16));
  }
}
