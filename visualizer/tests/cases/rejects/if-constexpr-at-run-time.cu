// message: the condition of `if constexpr` must be known when the program is compiled
// message: Use a literal, a `constexpr` variable or a macro.
int main(int argc, char**) {
  if constexpr (argc > 1) return 1;  // expect: compile-error
}
