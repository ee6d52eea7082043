// message: the simulator does not support an `operator delete[]` that takes a size
struct Node {
  static void operator delete[](void*, size_t) {}
};

int main() { delete[] new Node[2]; }  // expect: unsupported
