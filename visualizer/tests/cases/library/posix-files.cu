#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <vector>

namespace fs = std::filesystem;

int main() {
  atexit([] { puts("last"); });
  std::atexit([] { puts("next to last"); });
  fs::create_directories("results");
  const fs::path name = fs::path("results") / "run.1.bin";
  std::vector<int> values{3, 1, 2};
  std::ranges::sort(values);

  const int out = open(name.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0644);
  write(out, values.data(), 3 * sizeof(int));
  close(out);
  const int in = open(name.c_str(), O_RDONLY);
  int last;
  lseek(in, -4, SEEK_END);
  std::cout << read(in, &last, 8) << ' ' << last << ' ' << open("none", O_RDONLY) << '\n';
  close(in);

  std::cout << name << name.parent_path() << name.stem() << name.extension() << '\n';
  std::cout << fs::file_size(name) << ' ' << fs::remove(name) << fs::exists(name) << '\n';
  std::cout << std::chrono::milliseconds(5) << std::endl;
  std::exit(0);
}
// out: 4 3 -1
// out: "results/run.1.bin""results""run.1"".bin"
// out: 12 10
// out: 5ms
// out: next to last
// out: last
