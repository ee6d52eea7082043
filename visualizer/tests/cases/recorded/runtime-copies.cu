// Copies and fills in one, two and three dimensions: sizes, pitches, positions and symbols.
#include "runtime/probe.h"
__device__ char symbol[16];
__constant__ int constant[4];
__device__ char* points_at_symbol = symbol;
int on_host;
const cudaMemcpyKind up = cudaMemcpyHostToDevice, down = cudaMemcpyDeviceToHost;
unsigned char host[4096], *device, *pinned;

void dump() {
  unsigned char bytes[96];
  cudaMemcpy(bytes, device, sizeof bytes, down);
  printf("  ");
  for (unsigned char byte : bytes) printf(byte == 0 ? ".." : "%02x", byte);
  printf("\n");
  cudaMemset(device, 0, 1024);
}

cudaMemcpy3DParms box;
cudaError_t copy(cudaPitchedPtr to, cudaPos at, cudaExtent extent) {
  box.srcPtr = make_cudaPitchedPtr(host, 16, 16, 8);
  box.dstPtr = to;
  box.dstPos = at;
  box.extent = extent;
  box.kind = up;
  return cudaMemcpy3D(&box);
}
cudaPitchedPtr rows(size_t pitch, size_t width, size_t height) {
  return make_cudaPitchedPtr(device, pitch, width, height);
}

int main() {
  for (int i = 0; i < 4096; ++i) host[i] = i + 1;
  cudaMalloc(&device, 1024);
  cudaMallocHost(&pinned, 1024);
  cudaMemset(device, 0, 1024);
  PROBE(cudaMemcpy(nullptr, nullptr, 0, up));
  PROBE(cudaMemcpy(nullptr, nullptr, 0, (cudaMemcpyKind)7));
  PROBE(cudaMemcpy(host, device, 0, up));
  PROBE(cudaMemcpy(nullptr, host, 4, up));
  PROBE(cudaMemcpy(device, nullptr, 4, up));
  PROBE(cudaMemcpy(nullptr, device, 4, down));
  PROBE(cudaMemcpy(host, nullptr, 4, down));
  PROBE(cudaMemcpy(device, host, 1025, up));
  PROBE(cudaMemcpy(device + 1020, host, 8, up));
  PROBE(cudaMemcpy(host, device, 1025, down));
  PROBE(cudaMemcpy(host, pinned, 1025, cudaMemcpyHostToHost));
  PROBE(cudaMemcpy(device, host, (size_t)-4, up));
  PROBE(cudaMemcpy(device, device, 16, cudaMemcpyDeviceToDevice));
  PROBE(cudaMemcpy(device + 4, device, 16, cudaMemcpyDeviceToDevice));
  PROBE(cudaMemcpy(device, "text", 4, up)); dump();
  PROBE(cudaMemcpyPeer(device, 1, device + 64, 0, 4));
  PROBE(cudaMemcpyPeer(device, 0, device + 64, -1, 4));
  PROBE(cudaMemcpyPeer(device, 1, device + 64, 0, 0));
  PROBE(cudaMemcpyPeerAsync(device, 0, device + 64, 1, 4));

  PROBE(cudaMemcpy2D(device, 8, host, 16, 3, 4, up)); dump();
  PROBE(cudaMemcpy2D(device, 2, host, 16, 3, 4, up));
  PROBE(cudaMemcpy2D(device, 8, host, 2, 3, 4, up));
  PROBE(cudaMemcpy2D(device, 8, host, 0, 3, 4, up));
  PROBE(cudaMemcpy2D(device, 2, host, 2, 3, 1, up)); dump();
  PROBE(cudaMemcpy2D(device, 0, host, 0, 3, 1, up)); dump();
  PROBE(cudaMemcpy2D(device, 2, host, 2, 3, 0, up));
  PROBE(cudaMemcpy2D(nullptr, 0, nullptr, 0, 0, 4, up));
  PROBE(cudaMemcpy2D(nullptr, 0, nullptr, 0, 0, 4, (cudaMemcpyKind)7));
  PROBE(cudaMemcpy2D(device, 512, host, 16, 3, 3, up));
  PROBE(cudaMemcpy2D(device, 1021, host, 16, 3, 2, up)); dump();
  PROBE(cudaMemcpy2D(device, (size_t)1 << 32, host, 16, 3, 1, up)); dump();
  PROBE(cudaMemcpy2D(device, (size_t)1 << 32, host, 16, 3, 2, up));
  PROBE(cudaMemcpy2D(nullptr, 8, host, 16, 3, 4, up));
  PROBE(cudaMemcpy2DAsync(device, 2, host, 16, 3, 4, up));

  const cudaPos origin = make_cudaPos(0, 0, 0);
  const cudaExtent small = make_cudaExtent(3, 2, 2);
  PROBE(copy(rows(8, 8, 4), origin, small)); dump();
  PROBE(copy(rows(8, 8, 4), make_cudaPos(1, 1, 1), small)); dump();
  PROBE(copy(rows(8, 1, 4), origin, small)); dump();
  PROBE(copy(rows(2, 2, 4), origin, small)); dump();
  PROBE(copy(rows(0, 0, 4), origin, small)); dump();
  PROBE(copy(rows(8, 8, 1), origin, small)); dump();
  PROBE(copy(rows(8, 8, 0), origin, small)); dump();
  PROBE(copy(rows(8, 8, 1), origin, make_cudaExtent(3, 2, 1))); dump();
  PROBE(copy(rows(8, 8, 0), origin, make_cudaExtent(3, 2, 1))); dump();
  PROBE(copy(rows(2, 2, 1), origin, make_cudaExtent(3, 1, 1))); dump();
  PROBE(copy(rows(8, 8, 4), make_cudaPos(6, 0, 0), small)); dump();
  PROBE(copy(rows(8, 8, 4), make_cudaPos(0, 3, 0), small)); dump();
  PROBE(copy(rows(8, 8, 4), make_cudaPos(0, 0, 31), small)); dump();
  PROBE(copy(rows(8, 8, 4), origin, make_cudaExtent(3, 2, 0)));
  PROBE(copy(rows(2, 2, 4), origin, make_cudaExtent(3, 0, 2)));
  PROBE(copy(make_cudaPitchedPtr(nullptr, 8, 8, 4), origin, small));
  PROBE(copy(make_cudaPitchedPtr(nullptr, 8, 8, 4), origin, make_cudaExtent(0, 0, 0)));
  box.srcPos = make_cudaPos(2, 1, 1);
  PROBE(copy(rows(8, 8, 4), origin, small)); dump();

  PROBE(cudaMemset(device + 1, 0x1234, 3)); dump();
  PROBE(cudaMemset(device, -1, 2)); dump();
  PROBE(cudaMemset(nullptr, 0, 0));
  PROBE(cudaMemset(nullptr, 0, 4));
  PROBE(cudaMemset(device, 1, 1025)); dump();
  PROBE(cudaMemset(host, 0, 4));
  PROBE(cudaMemset(pinned, 5, 4)); SHOW(pinned[3]);
  PROBE(cudaMemset2D(device, 8, 7, 3, 4)); dump();
  PROBE(cudaMemset2D(device, 2, 7, 3, 4)); dump();
  PROBE(cudaMemset2D(device, 2, 7, 3, 1)); dump();
  PROBE(cudaMemset2D(device, 0, 7, 3, 4)); dump();
  PROBE(cudaMemset2D(device, 2, 7, 3, 0));
  PROBE(cudaMemset2D(device, 512, 7, 3, 3)); dump();
  PROBE(cudaMemset2D(host, 8, 7, 3, 4));
  PROBE(cudaMemset2DAsync(device, 2, 7, 3, 4)); dump();
  PROBE(cudaMemset3D(rows(8, 8, 4), 7, small)); dump();
  PROBE(cudaMemset3D(rows(8, 1, 4), 7, small)); dump();
  PROBE(cudaMemset3D(rows(2, 2, 4), 7, small)); dump();
  PROBE(cudaMemset3D(rows(8, 8, 1), 7, small)); dump();
  PROBE(cudaMemset3D(rows(8, 8, 1), 7, make_cudaExtent(3, 2, 1))); dump();
  PROBE(cudaMemset3D(rows(8, 8, 4), 7, make_cudaExtent(3, 2, 0)));
  PROBE(cudaMemset3D(rows(8, 8, 0), 7, make_cudaExtent(3, 2, 1))); dump();
  PROBE(cudaMemset3D(rows(8, 8, 0), 7, small)); dump();
  PROBE(cudaMemset3DAsync(rows(8, 8, 4), 7, small)); dump();

  void* address = host;
  size_t size = 77;
  PROBE(cudaGetSymbolSize(&size, on_host)); SHOW(size);
  PROBE(cudaGetSymbolSize(&size, constant[1])); SHOW(size);
  PROBE(cudaGetSymbolSize(&size, constant[0])); SHOW(size);
  PROBE(cudaGetSymbolAddress(&address, on_host)); SHOW(address == host);
  PROBE(cudaGetSymbolSize(&size, (const void*)nullptr));
  PROBE(cudaMemcpyToSymbol(on_host, host, 0));
  PROBE(cudaMemcpyToSymbol(on_host, host, 4, 0, down));
  PROBE(cudaMemcpyToSymbol(symbol, host, 0, 99));
  PROBE(cudaMemcpyToSymbol(symbol, host, 0, 0, down));
  PROBE(cudaMemcpyToSymbol(symbol, host, 99, 0, down));
  PROBE(cudaMemcpyToSymbol(symbol, nullptr, 4));
  PROBE(cudaMemcpyToSymbol(symbol, host, 4, (size_t)-2));
  PROBE(cudaMemcpyToSymbol((const void*)symbol, host, 4, 12));
  PROBE(cudaMemcpyToSymbolAsync(symbol, host, 4, 0, down));
  PROBE(cudaMemcpyFromSymbol(host, symbol, 17));
  PROBE(cudaMemcpyFromSymbol(device, symbol, 16, 0, cudaMemcpyDeviceToDevice)); dump();

  // The host's name for a symbol is no device address. One that comes from the device is.
  char* name = symbol;
  PROBE(cudaMemcpy(name + 1, host, 4, up));
  PROBE(cudaMemcpyFromSymbol(&address, points_at_symbol, sizeof address));
  PROBE(cudaMemcpy(address, host, 4, up));
  PROBE(cudaMemcpy(symbol, host, 4, up));
  PROBE(cudaGetSymbolAddress(&address, constant));
  PROBE(cudaMemset(address, 1, 16));
  PROBE(cudaMemcpy(device, address, 16, cudaMemcpyDeviceToDevice)); dump();
}
