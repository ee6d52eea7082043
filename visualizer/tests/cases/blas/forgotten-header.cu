// The simulator has the library, so its name lacks only a header.
int main() {
  cublasHandle_t handle;  // expect: compile-error
}
// message: cublas_v2.h
