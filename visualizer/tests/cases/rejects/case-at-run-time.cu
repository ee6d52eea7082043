// message: the value of a `case` must be known when the program is compiled
// message: Use a literal, a `constexpr` variable or a macro.
int main(int argc, char**) {
  switch (1) {
    case argc:  // expect: compile-error
      break;
  }
}
