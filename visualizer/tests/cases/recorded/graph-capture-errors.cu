// What may be called while a stream is captured, in each mode, and what becomes of the capture.
#include "runtime/probe.h"
__global__ void nothing() {}
void on_stream(cudaStream_t, cudaError_t, void*) {}
cudaStream_t stream, other, blocking;
cudaEvent_t inside, outside, fresh;
cudaStreamCaptureMode mode;
cudaGraph_t graph;

void begin() {
  cudaEventRecord(outside, other);
  cudaDeviceSynchronize();
  cudaStreamBeginCapture(stream, mode);
  nothing<<<1, 1, 0, stream>>>();
  cudaEventRecord(inside, stream);
}
void end(const char* call, cudaError_t code) {
  const cudaError_t last = cudaGetLastError();
  cudaStreamCaptureStatus status;
  cudaStreamIsCapturing(stream, &status);
  const cudaError_t ended = cudaStreamEndCapture(stream, &graph);
  cudaGetLastError();
  printf("%s -> %d, last %d, status %d, end %d\n", call, code, last, status, ended);
}
#define DURING(...) (begin(), end(#__VA_ARGS__, (__VA_ARGS__)))
cudaError_t launch(cudaStream_t where, int threads = 1) {
  nothing<<<1, threads, 0, where>>>();
  return cudaPeekAtLastError();
}

int main() {
  char *device, *pinned, *spare, host[16] = {};
  float milliseconds;
  size_t bytes;
  cudaGraphExec_t exec;
  cudaMalloc(&device, 64);
  cudaMemset(device, 0, 64);
  cudaMallocHost(&pinned, 64);
  cudaStreamCreateWithFlags(&other, cudaStreamNonBlocking);
  cudaStreamCreate(&blocking);
  cudaEventCreate(&inside);
  cudaEventCreate(&outside);
  cudaEventCreate(&fresh);
  cudaStreamBeginCapture(other, cudaStreamCaptureModeGlobal);
  launch(other);
  cudaStreamEndCapture(other, &graph);
  cudaGraphInstantiate(&exec, graph);
  for (int round = 0; round < 4; ++round) {
    mode = round == 3 ? cudaStreamCaptureModeGlobal : (cudaStreamCaptureMode)round;
    printf("mode %d, %s stream\n", mode, round == 3 ? "non-blocking" : "blocking");
    cudaStreamCreateWithFlags(&stream, round == 3 ? cudaStreamNonBlocking : cudaStreamDefault);
    DURING(cudaStreamSynchronize(stream));
    DURING(cudaStreamQuery(stream));
    DURING(cudaStreamSynchronize(other));
    DURING(cudaStreamQuery(other));
    DURING(cudaStreamSynchronize(0));
    DURING(cudaDeviceSynchronize());
    DURING(cudaEventSynchronize(inside));
    DURING(cudaEventQuery(inside));
    DURING(cudaEventSynchronize(outside));
    DURING(cudaEventQuery(outside));
    DURING(cudaEventElapsedTime(&milliseconds, outside, inside));
    DURING(cudaMalloc(&spare, 16));
    DURING(cudaMallocHost(&spare, 16));
    cudaMalloc(&spare, 16);
    DURING(cudaFree(spare));
    DURING(cudaFree(nullptr));
    DURING(cudaMemcpy(device, host, 16, cudaMemcpyHostToDevice));
    DURING(cudaMemset(device, 0, 16));
    DURING(cudaMemcpyAsync(host, device, 16, cudaMemcpyDeviceToHost, stream));
    DURING(cudaMemcpyAsync(host, device, 16, cudaMemcpyDeviceToHost, other));
    DURING(launch(0));
    DURING(launch(blocking));
    DURING(cudaEventRecord(fresh));
    if (round != 0) continue;
    DURING(launch(stream, 2000));
    DURING(cudaMemGetInfo(&bytes, &bytes));
    DURING(cudaStreamAddCallback(stream, on_stream, nullptr, 0));
    DURING(cudaStreamWaitEvent(stream, outside));
    DURING(cudaStreamWaitEvent(stream, fresh));
    DURING(cudaStreamWaitEvent(stream, outside, cudaEventWaitExternal));
    DURING(cudaEventRecordWithFlags(outside, stream, cudaEventRecordExternal));
    DURING(cudaStreamWaitEvent(0, inside));
    DURING(cudaStreamWaitEvent(other, inside));
    DURING(cudaStreamWaitEvent(other, inside), launch(other));
    DURING(cudaStreamWaitEvent(other, inside), cudaStreamEndCapture(other, &graph));
    DURING(cudaStreamBeginCapture(stream, mode));
    DURING(cudaGraphLaunch(exec, stream));
    DURING(cudaGraphLaunch(exec, other));
    DURING(cudaDeviceSynchronize(), launch(stream));
    DURING(cudaDeviceSynchronize(), cudaEventRecord(inside, stream));
    DURING(cudaDeviceSynchronize(), cudaStreamSynchronize(stream));
    SHOW(graph == nullptr);
    cudaStreamCaptureStatus status;
    DURING(cudaStreamIsCapturing(0, &status));
    DURING(cudaStreamBeginCapture(other, mode), cudaStreamWaitEvent(other, inside));
    PROBE(cudaStreamEndCapture(other, &graph));
    cudaStreamCaptureMode relaxed = cudaStreamCaptureModeRelaxed;
    PROBE(cudaThreadExchangeStreamCaptureMode(&relaxed));
    SHOW(relaxed);
    DURING(cudaMalloc(&spare, 16));
    PROBE(cudaThreadExchangeStreamCaptureMode(&relaxed));
  }
  puts("outside a capture");
  PROBE(cudaEventQuery(inside));
  PROBE(cudaEventSynchronize(inside));
  PROBE(cudaEventElapsedTime(&milliseconds, outside, inside));
  PROBE(cudaStreamWaitEvent(other, inside));
  PROBE(cudaEventRecord(inside, other));
  PROBE(cudaEventSynchronize(inside));
  PROBE(cudaStreamEndCapture(stream, &graph));
  PROBE(cudaStreamBeginCapture(0, cudaStreamCaptureModeGlobal));
  PROBE(cudaStreamBeginCapture(stream, (cudaStreamCaptureMode)3));
  PROBE(cudaStreamBeginCapture(cudaStreamPerThread, cudaStreamCaptureModeGlobal));
  PROBE(cudaStreamEndCapture(cudaStreamPerThread, &graph));
  for (int code = 900; code <= 910; ++code)
    printf("%s: %s\n", cudaGetErrorName((cudaError_t)code), cudaGetErrorString((cudaError_t)code));
}
