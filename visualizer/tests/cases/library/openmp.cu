// With OMP_THREAD_LIMIT=1, g++ -fopenmp prints the same.
#include <omp.h>

#include <cstdio>

int main() {
  omp_set_num_threads(4);
  omp_lock_t lock;
  omp_init_lock(&lock);
  int sum = 0;
#pragma omp parallel
  {
    omp_set_lock(&lock);
    printf("thread %d of %d, %d\n", omp_get_thread_num(), omp_get_num_threads(), omp_test_lock(&lock));
    omp_unset_lock(&lock);
#pragma omp for reduction(+ : sum)
    for (int i = 0; i < 10; ++i) sum += i;
  }
  omp_destroy_lock(&lock);
  printf("%d %d\n", sum, omp_in_parallel());
}
// out: thread 0 of 1, 0
// out: 45 0
