// What a handler does: it matches the exception in flight against its type, and keeps it alive.
#pragma once

#include <std/exception.h>

extern "native" {
__host__ [[noreturn]] void __resume_unwinding();
__host__ const char* __thrown_event();
__host__ __exception_record* __thrown_record();
}

// The library's own throws make no object, since few programs catch them.
__host__ inline __exception_record* __record_of_library_event(const char* event) {
#define __KINDS(name, base) ";std::" name "=0;std::" base "=0;std::exception=0"
  static constexpr const char* rows[][2] = {
      {"prelude-index-past-end", __KINDS("out_of_range", "logic_error")},
      {"prelude-string-position", __KINDS("out_of_range", "logic_error")},
      {"prelude-missing-key", __KINDS("out_of_range", "logic_error")},
      {"prelude-number-too-large ", __KINDS("out_of_range", "logic_error")},
      {"prelude-not-a-number ", __KINDS("invalid_argument", "logic_error")},
      {"prelude-vector-size", __KINDS("length_error", "logic_error")},
      {"", ";std::exception=0"}};
#undef __KINDS
  int row = 0;
  while (strncmp(event, rows[row][0], strlen(rows[row][0])) != 0) ++row;
  const char* function = strchr(event, ' ');
  const char* what = function != nullptr ? function + 1 : event + strlen("prelude-");
  return new __exception_holder<std::__exception_with_text>(std::__exception_with_text(what),
                                                            rows[row][1]);
}

// Lives as long as a `try`'s handlers are being chosen and run.
class __handler {
 public:
  __host__ __handler() : record_(__thrown_record()), outer_(__handled_exception) {
    if (record_ == nullptr) record_ = __record_of_library_event(__thrown_event());
    ++record_->holders;
    __handled_exception = record_;
  }
  __host__ ~__handler() {
    __handled_exception = outer_;
    if (--record_->holders == 0 && !record_->in_flight) delete record_;
  }

  __exception_record* record_;
  __exception_record* outer_;
};

// `kind` is ";TYPE=", or empty for any type.
__host__ inline bool __catches(const char* kind) {
  const bool matches = strstr(__handled_exception->kinds, kind) != nullptr;
  __handled_exception->in_flight = !matches;
  return matches;
}

__host__ inline void* __caught_as(const char* kind) {
  const char* offset = strstr(__handled_exception->kinds, kind) + strlen(kind);
  return (char*)__handled_exception->object + atoi(offset);
}

// A library's throw has no object for the next handler to find, so that one makes its own.
__host__ inline void __pass_exception_on() {
  __handled_exception->in_flight = __thrown_record() != nullptr;
  __resume_unwinding();
}
