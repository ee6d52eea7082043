// message: the number of base classes is past the limit of 64
template <int Depth>
struct Layer : Layer<Depth - 1> {};  // expect: limit
template <>
struct Layer<0> {};

int main() { Layer<70> top; }
