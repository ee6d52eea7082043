// An iterator that a function returns may be stepped at once.
// out: 4 1 3 4 z
#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>

int main() {
  const std::vector<int> v{3, 1, 4};
  std::string s = "xyz";
  printf("%d %d %d %d %c\n", *--v.end(), *++v.begin(), *v.begin()++,
         *++std::find(v.begin(), v.end(), 1), *--s.end());
}
