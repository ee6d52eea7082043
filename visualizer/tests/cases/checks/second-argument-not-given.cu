// message: The program was given too few arguments
#include <string>
int main(int argc, char** argv) {
  return std::stoi(argv[2]);  // expect: out-of-bounds
}
