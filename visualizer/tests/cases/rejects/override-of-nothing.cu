// message: `area` overrides nothing
// message: No base class has a virtual function with this name and these parameters.
struct Shape {
  virtual float area() const { return 0; }
};
struct Square : Shape {
  float area() override { return 1; }  // expect: compile-error
};

int main() {}
