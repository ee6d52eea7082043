// message: Did you mean `reduce`?
#include <thrust/reduce.h>

int main() {
  int items[] = {1, 2};
  return thrust::redcue(items, items + 2);  // expect: compile-error
}
