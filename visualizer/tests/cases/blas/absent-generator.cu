#include <curand.h>
int main() {
  curandGenerator_t generator;
  curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_MTGP32);  // expect: unsupported
}
// message: `CURAND_RNG_PSEUDO_MTGP32`
