// message: this text needs 1 character with its closing zero, and the array holds 0
int main() { char name[0] = ""; }  // expect: compile-error
