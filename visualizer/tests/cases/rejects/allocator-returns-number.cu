// message: `operator new` must return `void*`
struct Node {
  static int operator new(size_t) { return 0; }
};

int main() { new Node; }  // expect: compile-error
