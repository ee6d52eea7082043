// message: a bit-field is an integer of at least one bit, and no more than its type has
struct Packet {
  float level : 4;  // expect: compile-error
};

int main() {}
