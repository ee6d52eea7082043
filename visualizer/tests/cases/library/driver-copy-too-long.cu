// The driver API's calls are checked as the runtime's are.
#include <cuda.h>
int main() {
  CUcontext context;
  CUdeviceptr x;
  int host[8] = {};
  cuInit(0), cuCtxCreate(&context, nullptr, 0, 0);
  cuMemAlloc(&x, 16);
  cuMemcpyHtoD(x, host, sizeof host);  // expect: out-of-bounds
}
