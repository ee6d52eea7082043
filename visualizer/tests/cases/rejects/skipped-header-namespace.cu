#include <cufft.h>
#include <boost/sort/sort.hpp>  // expect: unsupported

int main() {
  int boast[2] = {2, 1};
  boost::sort::pdqsort(boast, boast + 2);
}
// message: `boost/sort/sort.hpp` is for
