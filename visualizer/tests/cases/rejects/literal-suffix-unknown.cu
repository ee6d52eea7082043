#include <chrono>

int main() {
  auto wait = 10ms;  // expect: compile-error
}
// message: using namespace std::chrono_literals;
