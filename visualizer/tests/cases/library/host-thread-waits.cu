#include <mutex>
#include <thread>

std::mutex guard;

int main() {
  guard.lock();
  std::thread other([] { std::lock_guard lock(guard); });  // expect: unsupported
  guard.unlock();
  other.join();
}
// message: waits for another
