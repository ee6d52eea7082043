// message: the condition of a `static_assert` must be known when the program is compiled
// message: Use a literal, a `constexpr` variable or a macro.
int threads = 256;
static_assert(threads > 0);  // expect: compile-error

int main() {}
