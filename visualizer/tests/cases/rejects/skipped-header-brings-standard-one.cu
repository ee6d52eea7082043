// nvcc builds this, since OpenCV includes <vector>.
#include <opencv2/core.hpp>

int main() { std::vector<int> values(4); }  // expect: unsupported
// message: It needs `#include <vector>`.
// message: the simulator skipped this, which may be what declares it
