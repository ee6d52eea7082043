#include <omp.h>

int main() {
  int done[4] = {};
#pragma omp parallel num_threads(4)
  done[omp_get_thread_num()] = 1;  // expect-note: assumption
}
// message: runs each parallel region once
