// message: an element's index must be known when the program is compiled
// message: Use a literal, a `constexpr` variable or a macro.
int main(int argc, char**) { int counts[2] = {[argc] = 1}; }  // expect: compile-error
