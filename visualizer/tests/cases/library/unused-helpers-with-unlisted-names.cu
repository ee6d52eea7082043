// A skipped header may bring names that the simulator does not know to be its own.
#include <sys/mman.h>
#include <opencv2/core.hpp>

void check(int n) { assert(n > 0); }
void flush(void* pages) { msync(pages, 4096, MS_SYNC); }
bool is_locked(int mlockal) { return mlockall(mlockal) == 0; }

int main() { puts("ran"); }  // out: ran
