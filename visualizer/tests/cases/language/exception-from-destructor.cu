struct Guard {
  ~Guard() { throw 1; }  // expect: assertion
};
int main() {
  try {
    const Guard guard;
  } catch (...) {
  }
}
