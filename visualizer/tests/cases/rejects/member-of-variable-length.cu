int main(int count, char**) {
  typedef int Row[count];
  struct Table {
    int rows;
    Row first;  // expect: compile-error
  };
}
// message: the size of a member array must be known
