// message: `say` takes at least 2 arguments, and is given 1
// message: It is declared as `say(int, const char*, ...)`.
void say(int level, const char* format, ...) {}

int main() { say(1); }  // expect: compile-error
