// message: `Shape` is abstract, so there can be no object of it
// message: Its function `area` is `= 0`. Use a class that overrides it.
struct Shape {
  virtual float area() = 0;
};

int main() { Shape shape; }  // expect: compile-error
