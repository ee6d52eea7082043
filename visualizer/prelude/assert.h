// Has no guard: as in C, each inclusion looks at NDEBUG again.
#ifndef assert
extern "native" {
[[noreturn]] void __assert_fail(const char* condition);
[[noreturn]] void __break_rule(const char* message);  // as the real header would assert
}
#endif

#undef assert
#ifdef NDEBUG
#define assert(...) ((void)0)
#else
#define assert(...) ((__VA_ARGS__) ? (void)0 : __assert_fail(#__VA_ARGS__))
#endif
