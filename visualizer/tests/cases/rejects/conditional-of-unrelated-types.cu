// message: the two results of this `?:` have nothing in common: `float*` and `double`
float* pick(bool first, float* x) { return first ? x : 1.5; }  // expect: compile-error

int main() {}
