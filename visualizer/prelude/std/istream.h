// Input streams, over fscanf and fgetc.
#pragma once

#include <std/ios.h>

namespace std {

class istream : public ios {
 public:
  explicit istream(streambuf* buffer) : ios(buffer) {}

#define __EXTRACT(T, length, letter)                        \
  __host__ istream& operator>>(T& value) {                  \
    return scan(value, flags_ & hex   ? "%" length "x"      \
                       : flags_ & oct ? "%" length "o"      \
                                      : "%" length letter); \
  }
  __EXTRACT(unsigned short, "h", "u")
  __EXTRACT(unsigned, "", "u")
  __EXTRACT(long, "l", "d")
  __EXTRACT(unsigned long, "l", "u")
  __EXTRACT(long long, "ll", "d")
  __EXTRACT(unsigned long long, "ll", "u")
  __host__ istream& operator>>(short& value) { return narrow(value); }
  __host__ istream& operator>>(int& value) { return narrow(value); }
  __host__ istream& operator>>(float& value) { return scan(value, "%f"); }
  __host__ istream& operator>>(double& value) { return scan(value, "%lf"); }
  __host__ istream& operator>>(long double& value) { return *this >> (double&)value; }
  __host__ istream& operator>>(bool& value) {
    if (!start_field()) return *this;
    if ((flags_ & boolalpha) != 0) {
      const bool truth = peek() == 't';
      value = take(truth ? "true" : "false") && truth;
    } else {
      long number = 0;
      *this >> number;
      value = number != 0;
      if (number != value) setstate(failbit);
    }
    return *this;
  }
  __host__ istream& operator>>(char& c) { return start_field() ? get(c) : *this; }
  __host__ istream& operator>>(signed char& c) { return *this >> (char&)c; }
  __host__ istream& operator>>(unsigned char& c) { return *this >> (char&)c; }
  __host__ istream& operator>>(char* word) {
    const string format = width_ > 1 ? '%' + to_string(exchange(width_, 0) - 1) + 's' : "%s";
    if (ready()) note(fscanf(file_, format.c_str(), word) == 1);
    return *this;
  }
  __host__ istream& operator>>(string& word) {
    if (!start_field()) return *this;
    const size_t most = width_ > 0 ? exchange(width_, 0) : string::npos;
    word.clear();
    for (int c; word.size() < most && (c = peek()) != EOF && !isspace(c);) word += (char)get();
    if (word.empty()) setstate(failbit);
    return *this;
  }
  __host__ istream& operator>>(ios& (*manipulate)(ios&)) {
    manipulate(*this);
    return *this;
  }
  __host__ istream& operator>>(istream& (*manipulate)(istream&)) { return manipulate(*this); }

  __host__ int peek() {
    if (!ready()) return EOF;
    const int c = ungetc(fgetc(file_), file_);
    if (c == EOF) setstate(eofbit);
    return c;
  }
  __host__ int get() {
    count_ = 0;
    if (!ready()) return EOF;
    const int c = next();
    count_ = c != EOF;
    if (c == EOF) setstate(eofbit | failbit);
    return c;
  }
  __host__ istream& get(char& c) {
    const int next = get();
    if (next != EOF) c = (char)next;
    return *this;
  }
  __host__ istream& get(char* text, streamsize room, char last = '\n') {
    read_until(text, room, last);
    if (count_ == 0) setstate(failbit);
    return *this;
  }
  __host__ istream& getline(char* line, streamsize room, char last = '\n') {
    read_until(line, room, last);
    if (good() && peek() == (uint8_t)last) {
      next();
      ++count_;
    } else if (count_ == 0 || !eof()) {
      setstate(failbit);
    }
    return *this;
  }
  __host__ istream& ignore(streamsize count = 1, int last = EOF) {
    for (count_ = 0; count_ < count && peek() != EOF;) {
      ++count_;
      if (next() == last) break;
    }
    return *this;
  }
  __host__ istream& putback(char c) {
    clear(state_ & ~eofbit);
    if (ready()) ungetc((uint8_t)c, file_);
    return *this;
  }
  __host__ istream& unget() { return putback(last_); }
  __host__ istream& skip_blanks() {
    while (isspace(peek())) next();
    return *this;
  }
  __host__ istream& read(char* bytes, streamsize count) {
    count_ = ready() ? fread(bytes, 1, count, file_) : 0;
    if (count_ < count) setstate(eofbit | failbit);
    return *this;
  }
  __host__ streamsize gcount() const { return count_; }
  __host__ streampos tellg() { return fail() ? -1 : ftell(file_); }
  __host__ istream& seekg(streamoff offset, int origin = beg) {
    state_ &= ~eofbit;
    if (ready() && fseek(file_, offset, origin) != 0) setstate(failbit);
    return *this;
  }

 private:
  int next() { return last_ = fgetc(file_); }

  bool start_field() {
    if ((flags_ & skipws) != 0) skip_blanks();
    return ready();
  }

  bool take(const char* word) {
    for (; *word != '\0' && peek() == *word; ++word) get();
    if (*word != '\0') setstate(failbit);
    return !fail();
  }

  void read_until(char* text, streamsize room, char last) {
    count_ = 0;
    for (int c; (c = peek()) != EOF && c != (uint8_t)last && count_ + 1 < room;) {
      text[count_++] = (char)next();
    }
    if (room > 0) text[count_] = '\0';
  }

  template <class T>
  istream& scan(T& value, const char* format) {
    if (!ready()) return *this;
    const int matched = fscanf(file_, format, &value);
    if (matched == 0) value = 0;
    note(matched == 1);
    return *this;
  }

  // A number out of range fails, and gives the nearest.
  template <class T>
  istream& narrow(T& value) {
    if (!start_field()) return *this;
    long wide = 0;
    *this >> wide;
    value = (T)wide;
    if (value == wide) return *this;
    value = wide < 0 ? numeric_limits<T>::min() : numeric_limits<T>::max();
    setstate(failbit);
    return *this;
  }

  void note(bool matched) {
    if (!matched || feof(file_)) setstate((matched ? 0 : failbit) | (feof(file_) ? eofbit : 0));
  }

  streamsize count_ = 0;
  int last_ = EOF;
};

// Reads one value ahead. At the end of its stream, it equals one that has no stream.
template <class T>
class istream_iterator {
 public:
  istream_iterator() {}
  istream_iterator(istream& stream) : stream_(&stream) { ++*this; }
  const T& operator*() const { return value_; }
  const T* operator->() const { return &value_; }
  istream_iterator& operator++() {
    if (!(*stream_ >> value_)) stream_ = nullptr;
    return *this;
  }
  istream_iterator operator++(int) {
    const istream_iterator before = *this;
    return ++*this, before;
  }
  bool operator==(const istream_iterator& other) const { return stream_ == other.stream_; }
  bool operator!=(const istream_iterator& other) const { return stream_ != other.stream_; }

 private:
  istream* stream_ = nullptr;
  T value_ = T();
};

// Takes a character only as it steps past it, and leaves the stream's state alone.
template <class Char>
class istreambuf_iterator {
 public:
  istreambuf_iterator(streambuf* buffer = nullptr) : file_((FILE*)buffer) {}
  istreambuf_iterator(istream& stream) : istreambuf_iterator(stream.rdbuf()) {}
  Char operator*() const { return (Char)peek(); }
  istreambuf_iterator& operator++() { return fgetc(file_), *this; }
  const Char* operator++(int) { return &(taken_ = (Char)fgetc(file_)); }
  bool operator==(const istreambuf_iterator& other) const {
    return (peek() == EOF) == (other.peek() == EOF);
  }
  bool operator!=(const istreambuf_iterator& other) const { return !(*this == other); }

 private:
  int peek() const { return file_ == nullptr ? EOF : ungetc(fgetc(file_), file_); }

  FILE* file_;
  Char taken_ = 0;
};

__host__ inline istream& ws(istream& stream) { return stream.skip_blanks(); }

__host__ inline istream& getline(istream& stream, string& line, char last = '\n') {
  if (stream.good()) line.clear();
  if (stream.peek() == EOF) stream.setstate(ios::failbit);
  for (char c; stream.good() && stream.peek() != EOF && stream.get(c) && c != last;) line += c;
  return stream;
}
__host__ inline istream& getline(istream&& stream, string& line, char last = '\n') {
  return getline(stream, line, last);
}

}  // namespace std
