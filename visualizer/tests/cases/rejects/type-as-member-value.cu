// message: `Index` is a type, and a value is needed here
struct Grid {
  typedef int Index;
};

int main() { return Grid().Index; }  // expect: compile-error
