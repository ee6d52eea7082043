// message: `area` must return `float`, as the function that it overrides does
struct Shape {
  virtual float area() { return 0; }
};
struct Square : Shape {
  int area() { return 1; }  // expect: compile-error
};

int main() {}
