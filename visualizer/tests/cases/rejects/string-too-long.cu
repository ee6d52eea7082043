// message: this text needs 5 characters with its closing zero, and the array holds 4
int main() { char name[4] = "warp"; }  // expect: compile-error
