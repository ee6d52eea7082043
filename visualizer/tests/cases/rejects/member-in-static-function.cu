// message: `size` is a member of `Grid`, and there is no object here to take it from
struct Grid {
  int size;
  static int cells() { return size * size; }  // expect: compile-error
};

int main() { return Grid::cells(); }
