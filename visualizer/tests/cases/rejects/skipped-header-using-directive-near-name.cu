// `sort` is one letter from `sqrt`, and is Thrust's all the same.
#include <thrust/sort.h>  // expect: unsupported
using namespace thrust;

int main() {
  int x[2] = {2, 1};
  sort(x, x + 2);
}
// message: without it, `sort` is not declared
