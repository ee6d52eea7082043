// message: the size of a member array must be known when the program is compiled
int main(int argc, char**) {
  int rows[2][argc];
  struct Table {
    decltype(rows) copy;  // expect: compile-error
  };
}
