#include <pthread.h>  // expect: unsupported

int main() {
  pthread_barrier_t barrier;
}
// message: only a part of `pthread.h`
