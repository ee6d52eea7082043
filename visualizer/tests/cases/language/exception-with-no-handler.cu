#include <stdexcept>
int main() {
  try {
    throw std::runtime_error("no device");  // expect: assertion
  } catch (const std::logic_error&) {
  }
}
// message: the program throws an exception: no device
