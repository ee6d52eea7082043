// message: `sides` is protected in `Shape`
// message: Members of a `class` are private until a `public:` label.
class Shape {
 protected:
  int sides;
};

int main() { return Shape().sides; }  // expect: compile-error
