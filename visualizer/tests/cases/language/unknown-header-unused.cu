#include <some_library/core.h>

#include <cstdio>
int main() { puts("runs"); }
// out: runs
