// message: a launch bound must be known when the program is compiled
// message: Use a literal, a `constexpr` variable or a macro.
int threads = 256;
__global__ void __launch_bounds__(threads) idle() {}  // expect: compile-error

int main() {}
