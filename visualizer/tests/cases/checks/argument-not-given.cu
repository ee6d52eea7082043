// message: `argv[1]` is used, but it is a null pointer
// message: The program was given too few arguments
int main(int argc, char** argv) {
#ifdef FIXED
  if (argc < 2) return 0;
#endif
  const char* size = argv[1];
  return atoi(size);  // expect-error: out-of-bounds
}
