#include <thrust/device_vector.h>  // expect: unsupported
using namespace thrust;

int main() { device_vector<int> values(4); }
// message: Thrust needs a real GPU
// message: without it, `device_vector` is not declared
