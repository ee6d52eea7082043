// message: `say` takes at least 1 argument, and is given 0
// message: It is declared as `say(const char*, ...)`.
void say(const char* format, ...) {}

int main() { say(); }  // expect: compile-error
