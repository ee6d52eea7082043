// Allocating and freeing device and pinned memory, and asking what a pointer is.
#include <initializer_list>
#include "runtime/probe.h"
__device__ int symbol[4];
__constant__ int constant[4];
void describe(const char* what, const void* pointer) {
  cudaPointerAttributes a;
  memset(&a, 0x55, sizeof a);
  const int code = cudaPointerGetAttributes(&a, pointer);
  const auto which = [&](void* p) { return p == nullptr ? "null" : p == pointer ? "same" : "other"; };
  printf("%s -> %d: type %d, device %d, device pointer %s, host pointer %s\n", what, code,
         (int)a.type, a.device, which(a.devicePointer), which(a.hostPointer));
}
int main() {
  char local[16], *host = (char*)malloc(16), *device, *pinned, *p = local;
  size_t pitch = 77;
  unsigned flags = 77;
  PROBE(cudaMalloc(&p, 0)); SHOW(p == nullptr);
  p = local;
  PROBE(cudaMalloc(&p, (size_t)1 << 40)); SHOW(p == nullptr);
  PROBE(cudaMalloc(&p, (size_t)-4));
  p = local;
  PROBE(cudaMallocHost(&p, 0)); SHOW(p == nullptr);
  p = local;
  PROBE(cudaMallocHost(&p, (size_t)1 << 50)); SHOW(p == nullptr);
  p = local;
  PROBE(cudaMallocAsync(&p, 0, 0)); SHOW(p == nullptr);
  PROBE(cudaFreeAsync(nullptr, 0));
  PROBE(cudaMalloc(&device, 100)); SHOW((size_t)device % 256);
  PROBE(cudaMallocHost(&pinned, 100)); SHOW((size_t)pinned % 256);
  for (unsigned asked : {0, 1, 2, 4, 7, 8, 0x100}) {
    SHOW(asked);
    p = nullptr;
    flags = 77;
    PROBE(cudaHostAlloc(&p, 16, asked));
    PROBE(cudaHostGetFlags(&flags, p)); SHOW(flags);
  }
  PROBE(cudaHostGetFlags(&flags, host));
  PROBE(cudaHostGetFlags(&flags, device));
  for (size_t width : {0, 1, 512, 513, 5000}) {
    p = local;
    pitch = 77;
    PROBE(cudaMallocPitch(&p, &pitch, width, 3)); SHOW(pitch); SHOW(p == nullptr);
  }
  p = local;
  PROBE(cudaMallocPitch(&p, &pitch, 100, 0)); SHOW(pitch); SHOW(p == nullptr);
  PROBE(cudaMallocPitch(&p, &pitch, 1 << 20, 1 << 20));
  PROBE(cudaMallocPitch(&p, &pitch, (size_t)-4, 2));
  for (size_t depth : {3, 0}) {
    cudaPitchedPtr volume = make_cudaPitchedPtr(local, 77, 77, 77);
    PROBE(cudaMalloc3D(&volume, make_cudaExtent(100, 5, depth)));
    SHOW(volume.ptr == nullptr); SHOW(volume.pitch); SHOW(volume.xsize); SHOW(volume.ysize);
  }

  void *address, *constant_address;
  cudaGetSymbolAddress(&address, symbol);
  cudaGetSymbolAddress(&constant_address, constant);
  describe("null", nullptr);
  describe("local", local);
  describe("malloc", host);
  describe("literal", "text");
  describe("device", device);
  describe("inside device", device + 50);
  describe("pinned", pinned);
  describe("inside pinned", pinned + 50);
  describe("a symbol's address", address);
  describe("a constant's address", constant_address);
  cudaPointerAttributes attributes;
  PROBE(cudaPointerGetAttributes(&attributes, symbol)); SHOW(attributes.type);

  PROBE(cudaHostGetDevicePointer(&p, pinned + 8, 0)); SHOW(p == pinned + 8);
  PROBE(cudaHostGetDevicePointer(&p, pinned, 1));
  PROBE(cudaHostGetDevicePointer(&p, host, 0));
  PROBE(cudaHostGetDevicePointer(&p, device, 0));
  PROBE(cudaHostGetDevicePointer(&p, nullptr, 0));

  PROBE(cudaFree(local));
  PROBE(cudaFree(host));
  PROBE(cudaFree(device + 8));
  PROBE(cudaFree(address));
  PROBE(cudaFreeHost(host));
  PROBE(cudaFreeHost(device));
  PROBE(cudaFreeHost(pinned + 8));
  PROBE(cudaFree(pinned));
  PROBE(cudaFreeHost(pinned));
  PROBE(cudaFreeHost(pinned));
  PROBE(cudaFree(device));
  PROBE(cudaFree(device));
  describe("freed", device);
  PROBE(cudaMemset(device, 0, 4));
  PROBE(cudaMallocAsync(&p, 16, 0));
  PROBE(cudaFree(p));
  PROBE(cudaMalloc(&p, 16));
  PROBE(cudaFreeAsync(p, 0));
  PROBE(cudaFreeAsync(host, 0));
}
