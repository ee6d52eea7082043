// What the runtime says to arrays, their copies, and objects that are made of them.
#include <initializer_list>

#include "runtime/probe.h"
#include "textures/making.h"

cudaArray_t made;
const cudaChannelFormatDesc kFloat = cudaCreateChannelDesc<float>();
const auto kIn = cudaMemcpyHostToDevice, kOut = cudaMemcpyDeviceToHost;

cudaError_t format(int x, int y, int z, int w, int kind) {
  const cudaChannelFormatDesc d = cudaCreateChannelDesc(x, y, z, w, (cudaChannelFormatKind)kind);
  return cudaMallocArray(&made, &d, 4, 4);
}
cudaError_t shape(size_t width, size_t height, size_t depth, unsigned flags = 0) {
  return cudaMalloc3DArray(&made, &kFloat, make_cudaExtent(width, height, depth), flags);
}
cudaError_t create(cudaResourceDesc resource, cudaTextureDesc how = reading()) {
  cudaTextureObject_t t;
  return cudaCreateTextureObject(&t, &resource, &how, nullptr);
}
cudaError_t create_surface(cudaResourceDesc resource) {
  cudaSurfaceObject_t s;
  return cudaCreateSurfaceObject(&s, &resource);
}
void show(cudaArray_t array) {
  float texels[12];
  cudaMemcpy2DFromArray(texels, 16, array, 0, 0, 16, 3, kOut);
  for (float texel : texels) printf(" %g", texel);
  printf("\n");
}

void allocations() {
  PROBE(format(8, 8, 0, 0, 1));
  PROBE(format(8, 8, 8, 0, 1));
  PROBE(format(8, 16, 0, 0, 1));
  PROBE(format(8, 0, 8, 0, 1));
  PROBE(format(8, 0, 0, 0, 2));
  PROBE(format(64, 0, 0, 0, 2));
  PROBE(format(0, 0, 0, 0, 3));
  PROBE(format(32, 0, 0, 0, 3));
  PROBE(shape(0, 0, 0));
  SHOW(made == nullptr);
  PROBE(shape(0, 4, 0));
  PROBE(shape(4, 0, 4));
  PROBE(shape(131072, 0, 0));
  PROBE(shape(131073, 0, 0));
  PROBE(shape(131073, 1, 0));
  PROBE(shape(1, 65537, 0));
  PROBE(shape(16385, 1, 1));
  PROBE(shape(1, 1, 32768));
  PROBE(shape(1, 1, 32769));
  PROBE(shape(4, 4, 0, cudaArrayLayered));
  PROBE(shape(4, 4, 2049, cudaArrayLayered));
  PROBE(shape(32769, 1, 1, cudaArrayLayered));
  PROBE(shape(4, 4, 5, cudaArrayCubemap));
  PROBE(shape(4, 3, 6, cudaArrayCubemap));
  PROBE(shape(4, 4, 12, cudaArrayCubemap));
  PROBE(shape(4, 4, 4, cudaArrayTextureGather));
  PROBE(shape(4, 4, 0, 0x1000));
  PROBE(shape(16384, 16384, 16384));
  PROBE(cudaMallocArray(&made, &kFloat, 0));
  PROBE(cudaMallocArray(nullptr, &kFloat, 4));
  PROBE(cudaMallocArray(&made, nullptr, 4));
  PROBE(cudaMallocArray(&made, &kFloat, 4, 4, cudaArrayLayered));
  PROBE(cudaMallocArray(&made, &kFloat, 4, 0, cudaArraySurfaceLoadStore));
  cudaChannelFormatDesc d;
  cudaExtent extent;
  unsigned flags;
  PROBE(cudaArrayGetInfo(&d, &extent, &flags, made));
  printf("%d %d: %zu %zu %zu, %u\n", d.x, (int)d.f, extent.width, extent.height, extent.depth, flags);
  PROBE(cudaArrayGetInfo(nullptr, nullptr, nullptr, made));
  PROBE(cudaArrayGetInfo(&d, &extent, &flags, nullptr));
  PROBE(cudaGetChannelDesc(&d, made));
  PROBE(cudaGetChannelDesc(&d, nullptr));
  PROBE(cudaFreeArray(made));
  PROBE(cudaFreeArray(nullptr));
}

void copies() {
  float host[24], zeros[24] = {}, *device;
  for (int i = 0; i < 24; ++i) host[i] = i + 1;
  cudaMalloc(&device, sizeof host);
  cudaArray_t a = array_of(zeros, {4, 3, 0}), b = array_of(zeros, {4, 3, 0});
  PROBE(cudaMemcpy2DToArray(a, 4, 1, host, 12, 8, 2, kIn));
  show(a);
  PROBE(cudaMemcpy2DArrayToArray(b, 0, 0, a, 4, 1, 12, 2));
  show(b);
  PROBE(cudaMemcpyToArray(a, 8, 0, host, 36, kIn));
  show(a);
  PROBE(cudaMemcpyArrayToArray(b, 4, 0, a, 12, 0, 28));
  show(b);
  PROBE(cudaMemcpyFromArray(zeros, a, 12, 1, 12, kOut));
  SHOW(zeros[2]);
  PROBE(cudaMemcpy2DFromArrayAsync(device, 16, a, 0, 0, 16, 3, cudaMemcpyDefault));
  PROBE(cudaMemcpy2DToArrayAsync(b, 0, 0, device, 16, 16, 3, cudaMemcpyDeviceToDevice));
  PROBE(cudaMemcpyFromArrayAsync(device, a, 0, 2, 16, cudaMemcpyDeviceToDevice));
  PROBE(cudaMemcpyToArrayAsync(b, 0, 0, device, 16, cudaMemcpyDeviceToDevice));
  show(b);
  PROBE(cudaMemcpy2DToArray(a, 0, 0, host, 20, 20, 1, kIn));
  PROBE(cudaMemcpy2DToArray(a, 4, 0, host, 16, 16, 1, kIn));
  PROBE(cudaMemcpy2DToArray(a, 0, 1, host, 16, 16, 3, kIn));
  PROBE(cudaMemcpy2DToArray(a, 0, 0, host, 4, 16, 3, kIn));
  PROBE(cudaMemcpy2DToArray(a, 0, 0, host, 16, 3, 3, kIn));
  PROBE(cudaMemcpy2DToArray(a, 1, 0, host, 16, 4, 3, kIn));
  PROBE(cudaMemcpy2DToArray(a, 0, 0, host, 16, 0, 3, kIn));
  PROBE(cudaMemcpy2DToArray(a, 0, 0, host, 16, 16, 3, kOut));
  PROBE(cudaMemcpy2DToArray(a, 0, 0, host, 16, 16, 3, cudaMemcpyHostToHost));
  PROBE(cudaMemcpy2DToArray(nullptr, 0, 0, host, 16, 16, 3, kIn));
  PROBE(cudaMemcpy2DFromArray(host, 16, a, 0, 0, 16, 3, kIn));
  PROBE(cudaMemcpy2DFromArray(host, 16, a, 0, 0, 16, 4, kOut));
  PROBE(cudaMemcpy2DArrayToArray(b, 0, 0, a, 0, 0, 16, 3, kIn));
  PROBE(cudaMemcpyToArray(a, 0, 0, host, 52, kIn));

  cudaArray_t volume = array_of(host, {4, 3, 2});
  cudaMemcpy3DParms p = {};
  p.srcArray = volume, p.srcPos = {1, 1, 1}, p.extent = {2, 2, 1}, p.kind = kOut;
  p.dstPtr = {zeros, 32, 8, 3}, p.dstPos = {4, 0, 0};
  PROBE(cudaMemcpy3DAsync(&p));
  cudaDeviceSynchronize();
  for (int i = 0; i < 16; ++i) printf(" %g", zeros[i]);
  printf("\n");
  PROBE((p.dstArray = b, cudaMemcpy3D(&p)));
  PROBE((p.dstPtr = {}, p.dstPos = {2, 0, 0}, p.kind = cudaMemcpyDefault, cudaMemcpy3D(&p)));
  show(b);
  PROBE((p.extent = {8, 2, 1}, cudaMemcpy3D(&p)));
  PROBE((p.extent = {2, 2, 2}, cudaMemcpy3D(&p)));
  PROBE((p.extent = {2, 2, 0}, cudaMemcpy3D(&p)));
  PROBE((p.extent = {1, 1, 1}, p.dstArray = array_of((short*)host, {4, 3, 0}), cudaMemcpy3D(&p)));
  p = {};
  p.srcPtr = {host, 48, 12, 2}, p.srcPos = {4, 0, 0}, p.dstArray = b, p.extent = {2, 2, 1}, p.kind = kIn;
  PROBE(cudaMemcpy3D(&p));
  show(b);
  PROBE(cudaMemcpy2DToArray(volume, 0, 0, host, 16, 16, 3, kIn));
}

void objects() {
  char *memory, host[64] = {};
  cudaMalloc(&memory, 4096);
  const auto floats = resource_of(array_of((float*)host, {4, 3, 0}));
  const auto ints = resource_of(array_of((int*)host, {4, 3, 0}));
  const auto bytes = resource_of(array_of(host, {4, 3, 0}));
  PROBE(create(floats, reading(1, 1, 0, 1)));
  PROBE(create(ints, reading(1, 0, 0, 1)));
  PROBE(create(ints, reading(1, 1, 0, 0)));
  PROBE(create(bytes, reading(1, 1, 0, 0)));
  PROBE(create(bytes, reading(1, 1, 0, 1)));
  PROBE(create(floats, reading(7)));
  PROBE(create(resource_of(nullptr)));
  PROBE(create(resource_of(memory, kFloat, 4096), reading(1, 1)));
  PROBE(create(resource_of(memory, kFloat, 8192)));
  PROBE(create(resource_of(memory, kFloat, 0)));
  PROBE(create(resource_of(memory, kFloat, (size_t)1 << 31)));
  PROBE(create(resource_of(memory + 4, kFloat, 64)));
  PROBE(create(resource_of(memory + 16, kFloat, 64)));
  PROBE(create(resource_of(memory + 256, kFloat, 64)));
  PROBE(create(resource_of(memory + 512, kFloat, 64)));
  PROBE(create(resource_of(nullptr, kFloat, 64)));
  PROBE(create(resource_of(aligned_alloc(512, 512), kFloat, 64)));
  PROBE(create(resource_of(memory, cudaCreateChannelDesc<double>(), 64)));
  PROBE(create(resource_of(memory, {}, 64)));
  PROBE(create(resource_of(memory, kFloat, 4, 3, 16)));
  PROBE(create(resource_of(memory, kFloat, 9, 3, 32)));
  PROBE(create(resource_of(memory, kFloat, 0, 3, 32)));
  PROBE(create(resource_of(memory, kFloat, 4, 0, 32)));
  PROBE(create(resource_of(memory, kFloat, 4, 65001, 32)));
  PROBE(create(resource_of(memory + 32, kFloat, 4, 3, 32)));
  cudaResourceDesc resource = floats;
  PROBE((resource.resType = (cudaResourceType)9, create(resource)));
  PROBE(create_surface(floats));
  PROBE(create_surface(resource_of(nullptr)));
  PROBE(create_surface(resource_of(memory, kFloat, 64)));

  cudaTextureDesc how = reading(cudaAddressModeMirror, 1, 1);
  cudaTextureObject_t t = texture_of(floats, how);
  cudaSurfaceObject_t s = surface_of(ints.res.array.array);
  PROBE(cudaCreateTextureObject(nullptr, &floats, &how, nullptr));
  PROBE(cudaCreateTextureObject(&t, nullptr, &how, nullptr));
  PROBE(cudaCreateTextureObject(&t, &floats, nullptr, nullptr));
  t = texture_of(floats, how), how = {};
  PROBE(cudaGetTextureObjectTextureDesc(&how, t));
  printf("%d %d %d\n", (int)how.addressMode[1], (int)how.filterMode, how.normalizedCoords);
  PROBE(cudaGetTextureObjectResourceDesc(&resource, t));
  SHOW(resource.res.array.array == floats.res.array.array);
  PROBE(cudaGetSurfaceObjectResourceDesc(&resource, s));
  SHOW(resource.res.array.array == ints.res.array.array);
  PROBE(cudaGetTextureObjectTextureDesc(&how, 0));
  PROBE(cudaDestroyTextureObject(t));
  PROBE(cudaDestroyTextureObject(0));
  PROBE(cudaDestroySurfaceObject(s));
  PROBE(cudaDestroySurfaceObject(0));
  PROBE(cudaDestroyTextureObject(t));
}

int main() {
  setvbuf(stdout, nullptr, _IOLBF, 0);
  allocations();
  copies();
  objects();
  for (int code : {18, 20, 26, 27}) {
    printf("%s: %s\n", cudaGetErrorName((cudaError_t)code), cudaGetErrorString((cudaError_t)code));
  }
}
