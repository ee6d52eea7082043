// message: `size` is a member function, and is not called here
// message: To call it, add its arguments in parentheses.
struct Grid {
  int size() { return 4; }
};

int main() { int (*count)() = Grid().size; }  // expect: compile-error
