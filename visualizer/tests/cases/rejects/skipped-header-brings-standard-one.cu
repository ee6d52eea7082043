// nvcc builds this, since Thrust includes <vector>.
#include <thrust/device_vector.h>

int main() { std::vector<int> values(4); }  // expect: unsupported
// message: It needs `#include <vector>`.
// message: the simulator skipped this, which may be what declares it
