// message: a bit-field has no address
struct Packet {
  int level : 4;
};

int* level_of(Packet& packet) { return &packet.level; }  // expect: compile-error

int main() {}
