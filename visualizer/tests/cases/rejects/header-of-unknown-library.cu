#include <sys/stat.h>
#include <png.h>  // expect: unsupported
int main() { png_structp image = nullptr; }
// message: the simulator does not have the header `png.h`
