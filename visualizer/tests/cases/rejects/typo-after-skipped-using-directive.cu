#include <opencv2/core.hpp>
using namespace cv;

__global__ void fill(int* x) { x[threadidx.x] = 1; }  // expect: compile-error
int main() {}
// message: Did you mean `threadIdx`?
