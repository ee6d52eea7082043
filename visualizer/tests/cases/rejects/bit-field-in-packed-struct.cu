// message: the simulator does not support bit-fields in a packed struct
#pragma pack(1)
struct Packet {
  int level : 4;  // expect: unsupported
};

int main() { Packet packet; }
