// message: `hostNumaId`
int main() {
  cudaDeviceProp properties;
  cudaGetDeviceProperties(&properties, 0);
  return properties.hostNumaId;  // expect: unsupported
}
