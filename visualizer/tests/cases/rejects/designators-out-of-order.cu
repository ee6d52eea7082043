// message: `Point` has no member `x` at this point
struct Point {
  int x, y;
};

int main() { Point p{.y = 1, .x = 2}; }  // expect: compile-error
