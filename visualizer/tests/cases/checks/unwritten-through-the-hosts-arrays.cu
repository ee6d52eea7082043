// `staged` is written in full, but from an array that is not.
// message: a value that came from `samples`, where nothing wrote it
// message: where the host stores
int main() {
  int* samples = new int[4];
  int staged[4];
  for (int i = 0; i < 3; ++i) samples[i] = i;
  for (int i = 0; i < 4; ++i) staged[i] = samples[i];
  delete[] samples;
  if (staged[3] < 0) puts("negative");  // expect-error: uninitialized-read
}
