// message: `scale` is deleted
void scale(double) = delete;

int main() { scale(2.0); }  // expect: compile-error
