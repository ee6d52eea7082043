// `Sleep` is Windows' own, and no misspelling of `sleep`.
#include <unistd.h>
#include <windows.h>  // expect: unsupported

int main() { Sleep(1); }
// message: without it, `Sleep` is not declared
