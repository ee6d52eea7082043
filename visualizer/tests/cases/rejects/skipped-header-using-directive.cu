#include <opencv2/core.hpp>  // expect: unsupported
using namespace cv;

int main() { Mat image(4, 4); }
// message: is for OpenCV
// message: without it, `Mat` is not declared
