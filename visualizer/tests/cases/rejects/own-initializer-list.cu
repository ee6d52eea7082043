// message: the simulator does not support a class of your own called `initializer_list`
template <typename T>
struct initializer_list {
  T only;
};

int main() { initializer_list<int> list = {1}; }  // expect: unsupported
