// Launches, streams, events, copies and errors in device code.
// nvcc: -rdc=true
#include <initializer_list>
#include "runtime/probe.h"
#define ASK(...)                                              \
  do {                                                        \
    const int code = (__VA_ARGS__);                           \
    printf("%s -> %d", #__VA_ARGS__, code);                   \
    printf(", last error %d\n", (int)cudaGetLastError());     \
  } while (0)
struct Digit {
  int base, value;
};
__device__ int number, copied[4], filled[4] = {1, 2, 3, 4};
__global__ void nothing() {}
__global__ void append(Digit digit) { number = number * digit.base + digit.value; }
__global__ void nest(int digit) { append<<<1, 1>>>({10, digit}); }
__global__ void show() { printf("  %d, and %d %d\n", number, copied[0], filled[3]); }
__device__ cudaError_t launch(dim3 grid, dim3 block, int shared = 0) {
  nothing<<<grid, block, shared>>>();
  return cudaPeekAtLastError();
}

__global__ void order() {
  number = 1;
  append<<<1, 1, 0, cudaStreamTailLaunch>>>({10, 5});
  show<<<1, 1, 0, cudaStreamTailLaunch>>>();
  cudaStream_t first, second;
  cudaEvent_t event;
  ASK(cudaStreamCreateWithFlags(&first, cudaStreamNonBlocking));
  ASK(cudaStreamCreateWithFlags(&second, cudaStreamNonBlocking));
  ASK(cudaEventCreateWithFlags(&event, cudaEventDisableTiming));
  nest<<<1, 1, 0, first>>>(2);
  append<<<1, 1, 0, first>>>({10, 3});
  ASK(cudaEventRecord(event, first));
  ASK(cudaStreamWaitEvent(second, event, 0));
  append<<<1, 1, 0, second>>>({10, 4});
  ASK(cudaMemsetAsync(filled, 0, sizeof filled, second));
  ASK(cudaMemcpyAsync(copied, &number, sizeof number, cudaMemcpyDeviceToDevice, second));
  nothing<<<1, 1, 0, cudaStreamFireAndForget>>>();
  ASK(cudaEventDestroy(event));
  ASK(cudaStreamDestroy(first));
  ASK(cudaStreamDestroy(second));
}

__global__ void mistakes() {
  cudaStream_t stream;
  cudaEvent_t event;
  ASK(launch(1, 2000));
  ASK(launch(0, 1));
  ASK(launch(1, 0));
  ASK(launch(dim3(1, 70000), 1));
  ASK(launch(1, 1, 100000));
  ASK(cudaStreamCreateWithFlags(&stream, cudaStreamDefault));
  ASK(cudaEventCreateWithFlags(&event, cudaEventDefault));
  cudaEventCreateWithFlags(&event, cudaEventDisableTiming);
  ASK(cudaEventRecord(event, cudaStreamTailLaunch));
  ASK(cudaEventRecord(event, cudaStreamFireAndForget));
  ASK(cudaMemcpyAsync(copied, &number, 4, cudaMemcpyHostToDevice));
  ASK(cudaMemcpyAsync(copied + 1, &number, 4, cudaMemcpyDefault));
  int *memory, answer;
  size_t limit;
  ASK(cudaMalloc((void**)&memory, 16));
  ASK(cudaFree(memory));
  ASK(cudaMalloc((void**)&memory, 1 << 30));
  ASK(cudaGetDevice(&answer));
  ASK(cudaGetDeviceCount(&answer));
  ASK(cudaDeviceGetAttribute(&answer, cudaDevAttrWarpSize, 0));
  ASK(cudaDeviceGetLimit(&limit, cudaLimitDevRuntimePendingLaunchCount));
  printf("%d %d %s\n", answer, (int)limit, cudaGetErrorName(cudaErrorLaunchPendingCountExceeded));
  launch(1, 2000);
}

int main() {
  LAUNCH(order<<<1, 1>>>());
  PROBE(cudaDeviceSynchronize());
  LAUNCH(mistakes<<<1, 1>>>());
  PROBE(cudaDeviceSynchronize());
  for (int code : {65, 68, 69, 301, 304})
    printf("%s: %s\n", cudaGetErrorName((cudaError_t)code), cudaGetErrorString((cudaError_t)code));
}
