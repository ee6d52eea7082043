// A helper header may have code for libraries that the program never calls.
#include <cusparse.h>
#include <pthread.h>

typedef pthread_t Thread;
void join(Thread thread);
void join(Thread thread) { pthread_join(thread, NULL); }
void join_all(Thread* threads) { join(threads[0]); }
cusparseHandle_t handle;
void start_sparse() { cusparseCreate(&handle); }
__device__ unsigned lane() { unsigned id; asm("mov.u32 %0, %%laneid;" : "=r"(id)); return id; }

int main() {
  asm volatile("" ::: "memory");
  puts("ran");
}
// out: ran
