// A stream's state and format. Every stream is a FILE underneath.
#pragma once

#include <string>

namespace std {

typedef long streamsize;
typedef long streampos;
typedef long streamoff;

class streambuf;  // only ever pointed at: it is the FILE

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

  explicit ios(FILE* file) : file_(file) {}
  ios(const ios&) = delete;
  ios(ios&& other) : file_(exchange(other.file_, nullptr)), state_(other.state_) { copyfmt(other); }
  typedef exception failure;

  static bool sync_with_stdio(bool = true) { return true; }
  void tie(const void*) {}
  locale imbue(const locale& other) { return other; }

  streambuf* rdbuf() const { return (streambuf*)file_; }
  streambuf* rdbuf(streambuf* other) { return (streambuf*)exchange(file_, (FILE*)other); }

  bool good() const { return state_ == goodbit; }
  bool eof() const { return (state_ & eofbit) != 0; }
  bool fail() const { return (state_ & (failbit | badbit)) != 0; }
  bool bad() const { return (state_ & badbit) != 0; }
  explicit operator bool() const { return !fail(); }
  bool operator!() const { return fail(); }
  void clear(int state = goodbit) { state_ = state; }
  void setstate(int state) { state_ |= state; }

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
  void copyfmt(const ios& other) {
    flags_ = other.flags_;
    precision_ = other.precision_;
    width_ = other.width_;
    fill_ = other.fill_;
  }

 protected:
  // Whether the stream can be used; if not, the attempt counts as a failure.
  bool ready() {
    if (state_ == goodbit && file_ != nullptr) return true;
    state_ |= failbit;
    return false;
  }

  FILE* file_;
  int state_ = goodbit;
  int flags_ = dec;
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
__SWITCH(unitbuf)
__SWITCH(uppercase)

}  // namespace std
