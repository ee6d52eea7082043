// The name is like no other, and is used as no function or type of a header would be.
#include <fcntl.h>
#include <windows.h>

int main() {
  err = cudaDeviceSynchronize();  // expect: compile-error
}
// message: `err` is not declared
