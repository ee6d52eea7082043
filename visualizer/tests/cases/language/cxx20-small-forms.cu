#include <array>
#include <cstdio>
#include <map>
#include <string>
#include <vector>

enum class Axis { X, Y };
struct Point {
  int at[2];
  std::string name;
  bool operator==(const Point&) const = default;
  int which() const& { return 1; }
  int which() && { return 2; }
};
consteval int square(int x) { return x * x; }
constinit int start = square(3);

int main() {
  using enum Axis;
  const Point a{{1, 2}, "a"}, b{{1, 3}, "a"};
  printf("%d %d %d %d\n", (int)Y, a == a, a != b, start);
  printf("%d %d\n", a.which(), Point().which());
  for (std::vector<int> values{1, 2, 1, 3}; int value : (std::erase(values, 1), values)) printf("%d", value);
  const std::map<int, int> table{{1, 2}};
  printf(" %d %d %td\n", table.contains(2), a.name.ends_with("a"), std::ssize(std::to_array({1, 2, 3})));
}
// out: 1 1 1 9
// out: 1 2
// out: 23 0 1 3
