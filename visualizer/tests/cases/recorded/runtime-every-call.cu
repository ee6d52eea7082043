// Every call, on a healthy device, and again after a reset.
#include "runtime/every_call.h"
int main() {
  Resources first;
  every_call(first);
  PROBE(cudaDeviceReset());
  Resources second;
  every_call(second);
}
