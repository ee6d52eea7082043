// message: only a default, copy or move operation can be `= default`
struct Point {
  Point(int x) = default;  // expect: compile-error
};

int main() {}
