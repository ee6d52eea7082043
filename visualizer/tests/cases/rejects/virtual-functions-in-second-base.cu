// message: the simulator does not support virtual functions in any base class but the first
struct Named {
  int id;
};
struct Shape {
  virtual float area() { return 0; }
};
struct Square : Named, Shape {};  // expect: unsupported

int main() { Square square; }
