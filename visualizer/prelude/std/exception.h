// The root of the exceptions, and those that nearly every standard header brings in.
#pragma once

namespace std {

struct exception {
  __host__ exception() {}
  __host__ virtual ~exception() {}
  __host__ virtual const char* what() const { return "std::exception"; }
};

struct bad_alloc : exception {
  __host__ bad_alloc() {}
  __host__ const char* what() const override { return "std::bad_alloc"; }
};
struct bad_array_new_length : bad_alloc {};

// The classes of <stdexcept> add nothing to this one, so the library throws it in their name.
class __exception_with_text : public exception {
 public:
  __host__ explicit __exception_with_text(const char* what) : what_(strdup(what)) {}
  __host__ __exception_with_text(const __exception_with_text& other) : what_(strdup(other.what_)) {}
  __host__ ~__exception_with_text() override { free(what_); }
  __host__ __exception_with_text& operator=(const __exception_with_text& other) {
    char* copy = strdup(other.what_);
    free(what_);
    what_ = copy;
    return *this;
  }
  __host__ const char* what() const override { return what_; }

 private:
  char* what_;
};

__host__ inline void terminate() { abort(); }

}  // namespace std
