#include <sys/stat.h>  // expect: unsupported

int main() { struct stat status; }
// message: without it, `stat` is not defined yet
