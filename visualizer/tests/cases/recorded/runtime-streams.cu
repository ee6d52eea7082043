// Streams, priorities, events and callbacks.
#include <initializer_list>
#include "runtime/probe.h"
__global__ void slow() {
  const long long start = clock64();
  for (int i = 0; i < 50000000 && clock64() - start < 200000000; ++i) {
  }
}
void on_stream(cudaStream_t stream, cudaError_t status, void* expected) {
  printf("called back with %d, %s stream\n", (int)status, stream == expected ? "its" : "another");
}
void on_host(void* text) { puts((const char*)text); }
void describe(cudaStream_t stream) {
  unsigned flags = 77;
  int priority = 77;
  cudaStreamGetFlags(stream, &flags);
  cudaStreamGetPriority(stream, &priority);
  printf("  flags %u, priority %d\n", flags, priority);
}
int main() {
  cudaStream_t stream;
  cudaEvent_t event, fresh, untimed, later;
  float milliseconds = 77;
  for (unsigned flags : {0, 1, 2, 3, 0x100}) {
    SHOW(flags);
    stream = nullptr;
    PROBE(cudaStreamCreateWithFlags(&stream, flags)); describe(stream);
  }
  for (int priority : {-100, -6, -5, -1, 0, 1}) {
    SHOW(priority);
    PROBE(cudaStreamCreateWithPriority(&stream, cudaStreamNonBlocking, priority)); describe(stream);
  }
  PROBE(cudaStreamCreateWithPriority(&stream, 2, 0));
  for (cudaStream_t special : {(cudaStream_t)0, cudaStreamLegacy, cudaStreamPerThread}) {
    describe(special);
    PROBE(cudaStreamQuery(special));
    PROBE(cudaStreamSynchronize(special));
  }
  PROBE(cudaStreamDestroy(0));
  for (unsigned flags : {0, 1, 2, 3, 4, 5, 6, 7, 8, 0x100}) {
    SHOW(flags);
    PROBE(cudaEventCreateWithFlags(&event, flags));
  }
  cudaStreamCreate(&stream);
  cudaEventCreate(&event);
  cudaEventCreate(&fresh);
  cudaEventCreate(&later);
  PROBE(cudaEventCreate(&untimed, cudaEventDisableTiming));
  PROBE(cudaEventQuery(fresh));
  PROBE(cudaEventSynchronize(fresh));
  PROBE(cudaStreamWaitEvent(stream, fresh));
  PROBE(cudaEventRecordWithFlags(event, stream, 1));
  PROBE(cudaEventRecordWithFlags(event, stream, 2));
  PROBE(cudaEventRecord(event, stream));
  PROBE(cudaEventRecord(untimed, stream));
  PROBE(cudaStreamWaitEvent(0, event, 1));
  PROBE(cudaStreamWaitEvent(0, event, 2));
  PROBE(cudaStreamSynchronize(stream));
  PROBE(cudaEventElapsedTime(&milliseconds, event, fresh)); SHOW(milliseconds);
  PROBE(cudaEventElapsedTime(&milliseconds, untimed, event)); SHOW(milliseconds);
  PROBE(cudaEventElapsedTime(&milliseconds, event, event)); SHOW(milliseconds);

  slow<<<1, 1, 0, stream>>>();
  cudaEventRecord(later, stream);
  const cudaError_t busy = cudaStreamQuery(stream), unreached = cudaEventQuery(later);
  SHOW(busy); SHOW(unreached); SHOW(cudaGetLastError());
  PROBE(cudaEventElapsedTime(&milliseconds, event, later));
  PROBE(cudaEventSynchronize(later));
  PROBE(cudaEventElapsedTime(&milliseconds, later, event)); SHOW(milliseconds < 0);

  cudaStreamAddCallback(stream, on_stream, stream, 0);
  cudaLaunchHostFunc(stream, on_host, (void*)"then the function");
  PROBE(cudaStreamSynchronize(stream));
  PROBE(cudaStreamAddCallback(stream, on_stream, stream, 1));
  PROBE(cudaEventRecord(nullptr));
  PROBE(cudaEventQuery(nullptr));
  PROBE(cudaEventSynchronize(nullptr));
  PROBE(cudaEventDestroy(nullptr));
  PROBE(cudaStreamWaitEvent(stream, nullptr));
  PROBE(cudaEventElapsedTime(&milliseconds, event, nullptr));
  PROBE(cudaStreamDestroy(stream));
  PROBE(cudaEventQuery(later));
  PROBE(cudaStreamDestroy(cudaStreamLegacy));
  PROBE(cudaStreamDestroy(cudaStreamPerThread));
}
