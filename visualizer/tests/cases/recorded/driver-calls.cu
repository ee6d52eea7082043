// The driver API's devices, contexts, memory, streams, events and errors.
// nvcc: -lcuda
#include <cuda.h>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <initializer_list>
#define ASK(...) printf("%s -> %d\n", #__VA_ARGS__, (int)(__VA_ARGS__))
#define SHOW(...) printf("  %s = %lld\n", #__VA_ARGS__, (long long)(__VA_ARGS__))
__global__ void add(int* x) { x[threadIdx.x] += threadIdx.x; }
int main() {
  int n, host[4] = {1, 2, 3, 4};
  CUdevice device;
  CUcontext context, primary, current;
  CUdeviceptr x, y;
  size_t bytes, total;
  char name[100];
  ASK(cuDeviceGetCount(&n));
  ASK(cuDriverGetVersion(&n)), SHOW(n >= 13000);
  ASK(cuInit(1));
  ASK(cuInit(0));
  ASK(cuDeviceGetCount(&n)), SHOW(n);
  ASK(cuDeviceGet(&device, 1));
  ASK(cuDeviceGet(&device, 0)), SHOW(device);
  ASK(cuDeviceGetName(name, 4, device)), SHOW(strlen(name) <= 4);
  ASK(cuDeviceTotalMem(&bytes, device)), SHOW(bytes >> 30);
  ASK(cuDeviceGetAttribute(&n, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, device)), SHOW(n);
  ASK(cuDeviceGetAttribute(&n, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device)), SHOW(n);
  ASK(cuDeviceComputeCapability(&n, host, device)), SHOW(n), SHOW(host[0]);
  ASK(cuCtxGetCurrent(&current)), SHOW(current == nullptr);
  ASK(cuMemAlloc(&x, 16));
  ASK(cuCtxSynchronize());
  ASK(cuCtxCreate(&context, nullptr, 0, device));
  ASK(cuCtxGetCurrent(&current)), SHOW(current == context);
  ASK(cuCtxGetDevice(&device));
  ASK(cuCtxSetLimit(CU_LIMIT_STACK_SIZE, 2048));
  ASK(cuCtxGetLimit(&bytes, CU_LIMIT_STACK_SIZE)), SHOW(bytes);
  ASK(cuMemGetInfo(&bytes, &total));
  ASK(cuMemAlloc(&x, 0));
  ASK(cuMemAlloc(&x, 1ull << 40));
  SHOW(cudaGetLastError());
  ASK(cuMemAlloc(&x, 16));
  ASK(cuMemAllocPitch(&y, &bytes, 16, 2, 4)), SHOW(bytes);
  ASK(cuMemcpyHtoD(x, host, 16));
  add<<<1, 4>>>((int*)x);
  ASK(cuMemcpyDtoD(y, x, 16));
  ASK(cuMemsetD32(y, 1000, 1));
  ASK(cuMemsetD16(y + 4, 1, 2));
  ASK(cuMemsetD8(y + 8, 1, 1));
  ASK(cuMemcpy(x, y, 16));
  ASK(cuMemcpyDtoH(host, x, 16));
  printf("  %d %d %d %d\n", host[0], host[1], host[2], host[3]);
  CUstream stream;
  CUevent start, stop;
  int *pinned, *mapped;
  float milliseconds;
  ASK(cuMemAllocHost((void**)&pinned, 16));
  ASK(cuMemHostAlloc((void**)&mapped, 16, CU_MEMHOSTALLOC_DEVICEMAP));
  CUdeviceptr seen, pooled;
  ASK(cuMemHostGetDevicePointer(&seen, mapped, 0));
  ASK(cuStreamCreate(&stream, CU_STREAM_NON_BLOCKING));
  ASK(cuEventCreate(&start, CU_EVENT_DEFAULT)), cuEventCreate(&stop, CU_EVENT_DEFAULT);
  ASK(cuEventRecord(start, stream));
  ASK(cuStreamWaitEvent(stream, start, 0));
  ASK(cuMemAllocAsync(&pooled, 16, stream));
  ASK(cuMemcpyHtoDAsync(pooled, host, 16, stream));
  ASK(cuMemsetD32Async(pooled, 9, 1, stream));
  ASK(cuMemsetD16Async(pooled + 4, 9, 1, stream));
  ASK(cuMemsetD8Async(pooled + 8, 9, 1, stream));
  ASK(cuMemcpyDtoDAsync(x, pooled, 16, stream));
  ASK(cuMemcpyAsync(y, x, 16, stream));
  ASK(cuMemcpyDtoHAsync(pinned, y, 16, stream));
  ASK(cuMemFreeAsync(pooled, stream));
  cuEventRecord(stop, stream);
  ASK(cuEventSynchronize(stop));
  ASK(cuEventQuery(stop));
  ASK(cuStreamSynchronize(stream));
  ASK(cuStreamQuery(stream));
  ASK(cuEventElapsedTime(&milliseconds, start, stop));
  printf("  %d %d %d %d\n", pinned[0], pinned[1], pinned[2], pinned[3]);
  CUstream urgent;
  ASK(cuStreamCreateWithPriority(&urgent, CU_STREAM_DEFAULT, -1));
  ASK(cuLaunchHostFunc(urgent, [](void* count) { *(int*)count = 7; }, &n));
  ASK(cuStreamSynchronize(urgent)), SHOW(n);
  void* page = aligned_alloc(4096, 4096);
  ASK(cuMemHostRegister(page, 4096, CU_MEMHOSTREGISTER_PORTABLE));
  ASK(cuMemHostUnregister(page));
  ASK(cuDeviceCanAccessPeer(&n, device, device)), SHOW(n);
  ASK(cuEventDestroy(start));
  ASK(cuStreamDestroy(stream));
  ASK(cuMemFreeHost(pinned));
  ASK(cuMemFree(x));
  ASK(cuMemFree(x));
  ASK(cuCtxSynchronize());
  ASK(cuDevicePrimaryCtxRetain(&primary, device)), SHOW(primary == context);
  ASK(cuCtxPushCurrent(primary));
  ASK(cuCtxPopCurrent(&current)), SHOW(current == primary);
  ASK(cuCtxSetCurrent(context));
  ASK(cuCtxDestroy(context));
  ASK(cuCtxGetCurrent(&current)), SHOW(current == nullptr);
  ASK(cuCtxPopCurrent(&current));
  cudaFree(nullptr);
  ASK(cuCtxGetCurrent(&current)), SHOW(current == primary);
  ASK(cuDevicePrimaryCtxRelease(device));
  for (int code : {0, 1, 2, 3, 4, 100, 101, 200, 201, 209, 215, 218, 301, 400, 401, 500, 600, 700, 701,
                   702, 709, 710, 715, 716, 719, 720, 800, 801, 900, 901, 906, 999, 12}) {
    const char *id = "", *text = "";
    const int status = cuGetErrorName((CUresult)code, &id);
    cuGetErrorString((CUresult)code, &text);
    printf("%d: %d %s: %s\n", code, status, id ? id : "null", text ? text : "null");
  }
}
