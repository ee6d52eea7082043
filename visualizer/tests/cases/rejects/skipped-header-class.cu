#include <sys/utsname.h>  // expect: unsupported

int main() { struct utsname system; }
// message: without it, `utsname` is not defined yet
