// message: Did you mean `cudaGraphLaunch`?
int main() {
  cudaGraphLanch(nullptr, 0);  // expect: compile-error
}
