#include <windows.h>  // expect: unsupported

int main() { return GetTickCount(); }
// message: without it, `GetTickCount` is not declared
