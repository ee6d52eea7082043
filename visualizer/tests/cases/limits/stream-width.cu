// A stream's width has printf's limit.
#include <iomanip>
#include <iostream>
int main() { std::cout << std::setw(2000000000) << 1; }  // expect: limit
