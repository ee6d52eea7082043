// A name one letter from a real one is a misspelling.
#include "common/arrays.h"
int main() {
  cublasHandle_t handle;
  cublasCreat(&handle);  // expect: compile-error
}
// message: Did you mean `cublasCreate`?
