// message: no constructor of `Point` takes `(int, int, int)`
// message: There is `Point::Point(int)`, `Point::Point(int, int)`.
struct Point {
  Point(int both) {}
  Point(int x, int y) {}
};

int main() { Point p(1, 2, 3); }  // expect: compile-error
