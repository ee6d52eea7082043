// message: there is no member `first` to set at this point
int main() { int counts[2] = {.first = 1}; }  // expect: compile-error
