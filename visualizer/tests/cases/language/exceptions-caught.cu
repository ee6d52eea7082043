// Handlers are chosen by type, and destructors run on the way to them.
#include <cstdio>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

struct Noisy {
  const char* name;
  explicit Noisy(const char* name) : name(name) {}
  ~Noisy() { printf("~%s ", name); }
};
struct Coded {
  int code;
};
struct DeviceError : std::runtime_error, Coded {
  explicit DeviceError(int code) : std::runtime_error("error " + std::to_string(code)), Coded{code} {}
};

int fail(int how) {
  Noisy local("local");
  std::vector<int> values(3);
  if (how == 0) throw 7;
  if (how == 1) throw "text";
  if (how == 2) throw DeviceError(2);
  if (how == 3) throw std::string("string");
  if (how == 4) return values.at(3);
  if (how == 5) return std::stoi("five");
  if (how == 6) return std::map<int, int>().at(1);
  if (how == 7) throw 1.5;
  return how;
}

int use(const Noisy&, int value) { return value; }

int passes(int how) {
  auto owned = std::make_unique<Noisy>("owned");
  try {
    const Noisy inner("inner");
    return Noisy("temporary").name[0] + (how % 2 ? use(Noisy("odd"), 0) : 0) + fail(how);
  } catch (const Coded& coded) {
    printf("code %d, ", coded.code);
    try {
      throw std::logic_error("aside");
    } catch (std::logic_error copy) {
      printf("%s, ", copy.what());
    }
    throw;
  } catch (std::string& text) {
    throw std::range_error(text + " again");
  }
}

int main() {
  for (int how = 0; how < 9; ++how) {
    try {
      const Noisy round("round");
      printf("%d ", passes(how));
    } catch (int number) {
      printf("int %d", number);
    } catch (const char* text) {
      printf("%s\n", text);
      continue;
    } catch (const std::out_of_range&) {
      printf("out of range");
    } catch (const std::exception& error) {
      printf("%s", error.what());
    } catch (...) {
      printf("something");
    }
    printf("\n");
  }
}
