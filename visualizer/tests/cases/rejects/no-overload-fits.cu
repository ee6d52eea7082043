// message: no version of `show` takes `(const char*)`
// message: There is `show(int)`, `show(long)`, `show(float)`, `show(double)`, and more.
void show(int) {}
void show(long) {}
void show(float) {}
void show(double) {}
void show(char) {}

int main() { show("text"); }  // expect: compile-error
