// message: the depth of classes inside classes is past the limit of 64
template <int Depth>
struct Box {
  Box<Depth - 1> inner;  // expect: limit
};
template <>
struct Box<0> {};

int main() { Box<70> box; }
