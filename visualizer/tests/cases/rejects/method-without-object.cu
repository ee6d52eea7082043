// message: `Grid::size` is a member function, and needs an object to work on
struct Grid {
  int size() { return 4; }
};

int main() { return Grid::size(); }  // expect: compile-error
