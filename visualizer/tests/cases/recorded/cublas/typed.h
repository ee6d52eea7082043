// Small whole numbers on the device, in a type that is chosen as the program runs.
#pragma once
#include "probe.h"

union Scalar {
  Scalar() {}
  Scalar(cudaDataType type, int value) {
    if (type == CUDA_R_16F) bits = __half_as_ushort(__int2half_rn(value));
    if (type == CUDA_R_16BF) bits = __bfloat16_as_ushort(__int2bfloat16_rn(value));
    if (type == CUDA_R_32F) single = value;
    if (type == CUDA_R_64F) twice = value;
    if (type == CUDA_R_8I || type == CUDA_R_32I) whole = value;
  }
  double as(cudaDataType type) const {
    if (type == CUDA_R_16F) return __half2float(__ushort_as_half(bits));
    if (type == CUDA_R_16BF) return __bfloat162float(__ushort_as_bfloat16(bits));
    return type == CUDA_R_32F ? single : type == CUDA_R_64F ? twice : type == CUDA_R_8I ? byte : whole;
  }
  unsigned short bits;
  float single;
  double twice;
  signed char byte;
  int whole;
};

struct Typed {
  Typed(cudaDataType type, int count, int seed) : type(type), count(count) {
    size = type == CUDA_R_8I ? 1 : type == CUDA_R_64F ? 8 : type == CUDA_R_16F || type == CUDA_R_16BF ? 2 : 4;
    for (int i = 0; i < count; ++i) {
      const Scalar value(type, (i * i / 3 + i * seed) % 5 - 2);
      memcpy(bytes + i * size, &value, size);
    }
    cudaMalloc(&data, count * size);
    cudaMemcpy(data, bytes, count * size, cudaMemcpyHostToDevice);
  }
  ~Typed() { cudaFree(data); }
  double sum() {  // weighted by place
    cudaMemcpy(bytes, data, count * size, cudaMemcpyDeviceToHost);
    double total = 0;
    for (int i = 0; i < count; ++i) {
      Scalar value;
      memcpy(&value, bytes + i * size, size);
      total += value.as(type) * (i % 16 + 1);
    }
    return total;
  }
  cudaDataType type;
  int count, size;
  char bytes[1024];
  void* data;
};
