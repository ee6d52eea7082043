// message: the simulator does not support inheriting a constructor that takes `...`
struct Log {
  Log(int level, ...) {}
};
struct FileLog : Log {
  using Log::Log;  // expect: unsupported
};

int main() { FileLog log(1); }
