// A handle, and arrays on the device.
#pragma once
#include <cublas_v2.h>

const cublasOperation_t N = CUBLAS_OP_N, T = CUBLAS_OP_T;
const float one = 1, zero = 0;

inline cublasHandle_t start() {
  cublasHandle_t handle;
  cublasCreate(&handle);
  return handle;
}

inline float* counting(int n) {
  float* values = new float[n];
  for (int i = 0; i < n; ++i) values[i] = i + 1;
  float* x;
  cudaMalloc(&x, n * sizeof(float));
  cudaMemcpy(x, values, n * sizeof(float), cudaMemcpyHostToDevice);
  delete[] values;
  return x;
}

inline float first_of(const float* device) {
  float value;
  cudaMemcpy(&value, device, sizeof value, cudaMemcpyDeviceToHost);
  return value;
}
