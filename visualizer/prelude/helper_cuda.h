// The names that tutorials take from the helper headers of NVIDIA's samples. A download carries
// these helpers, so nvcc must build them too.
#pragma once

#include <stdio.h>

#define EXIT_WAIVED 2
#define checkCudaErrors(call) __check_call((call), #call, __FILE__, __LINE__)
#define getLastCudaError(message) __check_call(cudaGetLastError(), message, __FILE__, __LINE__)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

__host__ inline const char* _cudaGetErrorEnum(cudaError_t error) { return cudaGetErrorName(error); }

#ifdef CUBLAS_API_H_
__host__ inline const char* _cudaGetErrorEnum(cublasStatus_t status) {
  return cublasGetStatusName(status);
}
#endif

// For the status of any other library.
__host__ inline const char* _cudaGetErrorEnum(int) { return "a library's status"; }

template <class Status>
__host__ void __check_call(Status status, const char* what, const char* file, int line) {
  if (status == 0) return;
  fprintf(stderr, "CUDA error at %s:%d code=%d(%s) \"%s\" \n", file, line, (int)status,
          _cudaGetErrorEnum(status), what);
  exit(EXIT_FAILURE);
}

// What follows `--name` or `--name=` among the arguments, or null.
__host__ inline const char* __option_value(int argc, const char* const* argv, const char* name) {
  const size_t length = strlen(name);
  for (int index = 1; index < argc; ++index) {
    const char* option = argv[index] + strspn(argv[index], "-");
    if (strncasecmp(option, name, length) != 0) continue;
    if (option[length] == '=') return option + length + 1;
    if (option[length] == '\0') return option + length;
  }
  return nullptr;
}

__host__ inline bool checkCmdLineFlag(int argc, const char* const* argv, const char* name) {
  return __option_value(argc, argv, name) != nullptr;
}

__host__ inline int getCmdLineArgumentInt(int argc, const char* const* argv, const char* name) {
  const char* value = __option_value(argc, argv, name);
  return value == nullptr ? 0 : atoi(value);
}

__host__ inline float getCmdLineArgumentFloat(int argc, const char* const* argv, const char* name) {
  const char* value = __option_value(argc, argv, name);
  return value == nullptr ? 0 : (float)atof(value);
}

__host__ inline bool getCmdLineArgumentString(int argc, const char* const* argv, const char* name,
                                              char** value) {
  *value = (char*)__option_value(argc, argv, name);
  return *value != nullptr;
}

// FP32 lanes in one SM.
__host__ inline int _ConvertSMVer2Cores(int major, int minor) {
  if (major == 3) return 192;
  return major == 7 || (minor == 0 && (major == 6 || major == 8)) ? 64 : 128;
}

__host__ inline const char* _ConvertSMVer2ArchName(int major, int minor) {
  if (major == 7) return minor < 5 ? "Volta" : "Turing";
  if (major == 8) return minor < 9 ? "Ampere" : "Ada";
  if (major < 7) return major == 6 ? "Pascal" : (major == 5 ? "Maxwell" : "Kepler");
  return major == 9 ? "Hopper" : "Blackwell";
}

__host__ inline bool checkCudaCapabilities(int major, int minor) {
  cudaDeviceProp properties;
  cudaGetDeviceProperties(&properties, 0);
  return properties.major > major || (properties.major == major && properties.minor >= minor);
}

__host__ inline int gpuGetMaxGflopsDeviceId() { return 0; }

__host__ inline int gpuDeviceInit(int device) {
  return cudaSetDevice(device) == cudaSuccess ? device : -1;
}

__host__ inline int findCudaDevice(int argc, const char* const* argv) {
  const int device = getCmdLineArgumentInt(argc, argv, "device");
  checkCudaErrors(cudaSetDevice(device));
  cudaDeviceProp properties;
  cudaGetDeviceProperties(&properties, device);
  printf("GPU Device %d: \"%s\" with compute capability %d.%d\n\n", device, properties.name,
         properties.major, properties.minor);
  return device;
}
