// A stream's state and format. Every stream is a FILE underneath.
#pragma once

#include <string>

#pragma on_mention      \
    "std/ios_failure.h" \
    "exceptions failure"

namespace std {

typedef long streamsize;
typedef long streampos;
typedef long streamoff;

// Only ever pointed at: it is the FILE. So a program's own kind of buffer is refused.
class streambuf {
 protected:
  typedef int int_type;
  template <class Derived = void>
  streambuf() {
    static_assert(!is_void_v<Derived>);
  }
  virtual int overflow(int c);
  virtual streamsize xsputn(const char* text, streamsize count);
  virtual int underflow();
  virtual int sync();
};

// Every locale is the "C" one.
struct locale {
  explicit locale(const char* name = "C") {}
  static locale classic() { return locale(); }
  static locale global(const locale& other) { return other; }
};

class ios {
 public:
  // The machine's __put_number knows these values.
  enum : int {
    boolalpha = 0x1,
    dec = 0x2,
    fixed = 0x4,
    hex = 0x8,
    internal = 0x10,
    left = 0x20,
    oct = 0x40,
    right = 0x80,
    scientific = 0x100,
    showbase = 0x200,
    showpoint = 0x400,
    showpos = 0x800,
    skipws = 0x1000,
    unitbuf = 0x2000,
    uppercase = 0x4000,
    adjustfield = 0xb0,
    basefield = 0x4a,
    floatfield = 0x104,
  };
  enum : int { goodbit = 0, badbit = 1, eofbit = 2, failbit = 4 };
  enum : int { app = 1, ate = 2, binary = 4, in = 8, out = 16, trunc = 32 };
  enum : int { beg = SEEK_SET, cur = SEEK_CUR, end = SEEK_END };
  typedef int fmtflags, iostate, openmode, seekdir;
  typedef streampos pos_type, off_type;

  class failure;

  explicit ios(streambuf* buffer) : file_((FILE*)buffer), state_(buffer ? goodbit : badbit) {}
  ios(const ios&) = delete;
  ios(ios&& other) : ios(nullptr) { swap(other); }

  static bool sync_with_stdio(bool = true) { return true; }
  void tie(const void*) {}
  locale imbue(const locale& other) { return other; }

  streambuf* rdbuf() const { return (streambuf*)file_; }
  streambuf* rdbuf(streambuf* other) {
    clear(other ? goodbit : badbit);
    return (streambuf*)exchange(file_, (FILE*)other);
  }

  bool good() const { return state_ == goodbit; }
  bool eof() const { return (state_ & eofbit) != 0; }
  bool fail() const { return (state_ & (failbit | badbit)) != 0; }
  bool bad() const { return (state_ & badbit) != 0; }
  explicit operator bool() const { return !fail(); }
  bool operator!() const { return fail(); }
  int rdstate() const { return state_; }
  void clear(int state = goodbit) {
    state_ = state;
    if ((state_ & exceptions_) != 0) raise_();
  }
  void setstate(int state) { clear(state_ | state); }
  int exceptions() const { return exceptions_; }
  __host__ void exceptions(int states) {
    raise_ = &__throw_ios_failure;
    exceptions_ = states;
    clear(state_);
  }

  int flags() const { return flags_; }
  int flags(int flags) { return exchange(flags_, flags); }
  int setf(int set) { return flags(flags_ | set); }
  int setf(int set, int field) { return flags((flags_ & ~field) | (set & field)); }
  void unsetf(int cleared) { flags_ &= ~cleared; }
  streamsize precision() const { return precision_; }
  streamsize precision(streamsize digits) { return exchange(precision_, digits); }
  streamsize width() const { return width_; }
  streamsize width(streamsize characters) { return exchange(width_, characters); }
  char fill() const { return fill_; }
  char fill(char c) { return exchange(fill_, c); }
  ios& copyfmt(const ios& other) {
    flags_ = other.flags_;
    precision_ = other.precision_;
    width_ = other.width_;
    fill_ = other.fill_;
    exceptions_ = other.exceptions_;
    raise_ = other.raise_;
    return *this;
  }

 protected:
  void swap(ios& other) {
    std::swap(file_, other.file_);
    std::swap(state_, other.state_);
    ios format(nullptr);
    format.copyfmt(other);
    other.copyfmt(*this);
    copyfmt(format);
  }

  // Whether the stream can be used; if not, the attempt counts as a failure.
  bool ready() {
    if (state_ == goodbit && file_ != nullptr) return true;
    setstate(failbit);
    return false;
  }

  FILE* file_;
  int state_;
  int exceptions_ = goodbit;
  void (*raise_)() = nullptr;  // so that only a program that asks for exceptions compiles them
  int flags_ = dec | skipws;
  int precision_ = 6;
  int width_ = 0;
  char fill_ = ' ';
};

typedef ios ios_base;

#define __MANIPULATOR(name, set, field) \
  inline ios& name(ios& stream) {       \
    stream.setf(set, ios::field);       \
    return stream;                      \
  }
#define __SWITCH(name) __MANIPULATOR(name, ios::name, name) __MANIPULATOR(no##name, 0, name)
__MANIPULATOR(dec, ios::dec, basefield)
__MANIPULATOR(hex, ios::hex, basefield)
__MANIPULATOR(oct, ios::oct, basefield)
__MANIPULATOR(fixed, ios::fixed, floatfield)
__MANIPULATOR(scientific, ios::scientific, floatfield)
__MANIPULATOR(hexfloat, ios::floatfield, floatfield)
__MANIPULATOR(defaultfloat, 0, floatfield)
__MANIPULATOR(left, ios::left, adjustfield)
__MANIPULATOR(right, ios::right, adjustfield)
__MANIPULATOR(internal, ios::internal, adjustfield)
__SWITCH(boolalpha)
__SWITCH(showbase)
__SWITCH(showpoint)
__SWITCH(showpos)
__SWITCH(skipws)
__SWITCH(unitbuf)
__SWITCH(uppercase)

}  // namespace std
