// Prints values on one line, a space apart.
#pragma once

#include <iostream>

template <class First, class... Rest>
void show(const First& first, const Rest&... rest) {
  std::cout << first;
  ((std::cout << ' ' << rest), ...);
  std::cout << '\n';
}
