// message: cannot load compiled modules
// message: Download this program and build it with nvcc.
#include <cuda.h>
int main() {
  CUmodule module;
  cuModuleLoad(&module, "add.ptx");  // expect: unsupported
}
