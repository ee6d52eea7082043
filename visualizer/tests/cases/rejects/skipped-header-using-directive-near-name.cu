// `mean` is one letter from `mein`, and is OpenCV's all the same.
#include <opencv2/core.hpp>  // expect: unsupported
using namespace cv;

int main() {
  int mein = 2;
  mean(mein);
}
// message: without it, `mean` is not declared
