// message: this lambda uses a member, and does not capture `this`
// message: Add `this` to its capture list.
struct Grid {
  int size;
  int cells() { return [] { return this->size; }(); }  // expect: compile-error
};

int main() { return Grid().cells(); }
