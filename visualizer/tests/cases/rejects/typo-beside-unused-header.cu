// A header that is skipped, and has no such name, is no excuse for a typo.
#include <opencv2/core.hpp>

int main() {
  int total = 0;
  return totl;  // expect: compile-error
}
// message: `totl` is not declared
// message: Did you mean `total`?
