// CUDA's named constants, and a kernel that stops itself.
#include <math_constants.h>

#include <cstdio>

#define SHOW(constant) printf("%s: %a\n", #constant, constant)

__global__ void constants() {
  SHOW(CUDART_INF_F); SHOW(CUDART_NAN_F); SHOW(CUDART_MAX_NORMAL_F);
  SHOW(CUDART_ZERO_F); SHOW(CUDART_ONE_F); SHOW(CUDART_PI_F);
  SHOW(CUDART_PIO2_F); SHOW(CUDART_PIO4_F); SHOW(CUDART_2_OVER_PI_F);
  SHOW(CUDART_SQRT_2_OVER_PI_F); SHOW(CUDART_SQRT_TWO_F); SHOW(CUDART_SQRT_HALF_F);
  SHOW(CUDART_L2E_F); SHOW(CUDART_LN2_F); SHOW(CUDART_INF);
  SHOW(CUDART_NAN); SHOW(CUDART_PI); SHOW(CUDART_PIO2);
  SHOW(CUDART_SQRT_TWO); SHOW(CUDART_LN2);
}

__global__ void stop() { __trap(); }

int main() {
  constants<<<1, 1>>>();
  cudaDeviceSynchronize();
  stop<<<1, 1>>>();
  printf("%s\n", cudaGetErrorName(cudaDeviceSynchronize()));
}
