// message: the width of a bit-field must be known when the program is compiled
// message: Use a literal, a `constexpr` variable or a macro.
int bits = 4;
struct Packet {
  int level : bits;  // expect: compile-error
};

int main() {}
