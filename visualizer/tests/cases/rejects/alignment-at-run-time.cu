// message: an alignment must be known when the program is compiled
// message: Use a literal, a `constexpr` variable or a macro.
int bytes = 16;
alignas(bytes) float tile[4];  // expect: compile-error

int main() {}
