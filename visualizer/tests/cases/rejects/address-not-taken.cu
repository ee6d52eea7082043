// message: argument 1 of `cudaGetDeviceCount` should be `int*`, and this is `int`
// message: To pass its address, write `&` before it.
int main() {
  int devices;
  cudaGetDeviceCount(devices);  // expect: compile-error
}
