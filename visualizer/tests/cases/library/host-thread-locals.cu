#include <thread>

thread_local int calls = 0;

int main() {
  std::thread other([] { ++calls; });  // expect: unsupported
  other.join();
  return calls;
}
// message: `thread_local` variables
