// message: the simulator does not support deducing the template `Holder`
template <typename T>
struct Box {};
template <template <typename> class Holder>
void open(Holder<int> holder) {}

int main() { open(Box<int>()); }  // expect: unsupported
