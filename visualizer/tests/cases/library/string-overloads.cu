// The overloads of string and string_view, by position, by iterator and by view.
#include <iostream>
#include <list>
#include <map>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>

#include "common/show.h"

using namespace std;

// out: abcd b
// out: xy--c<<abcd!!
void insert_range() {
  string s = "ad", t = "bc";
  auto at = s.insert(s.begin() + 1, t.begin(), t.end());
  show(s, *at);
  s.insert(s.end(), 2, '!');
  s.insert(s.begin(), {'<', '<'});
  s.insert(0, t, 1, 1);
  s.insert(0, 2, '-');
  s.insert(0, "xyz", 2);
  show(s);
}

// out: bye world
// out: BBye moon
// out: ooye moonoye moon
void replace_range() {
  string s = "hello world";
  s.replace(s.begin(), s.begin() + 5, "bye");
  show(s);
  string t = "moon";
  s.replace(s.begin() + 4, s.cend(), t.begin(), t.end());
  s.replace(s.begin(), s.begin() + 1, 2, 'B');
  show(s);
  s.replace(0, 2, "abc", 1);
  s.replace(0, 1, t, 1, 2);
  s.replace(0, 1, s);
  show(s);
}

// out: viewiewviewviewieview ie
// out: viewiew 1 0
// out: ew view view
void views_as_text() {
  string_view v = "view";
  string s(v), part(v, 1, 2);
  s.append(v).append(v, 1, 2).insert(0, v).replace(0, 1, v);
  s += v;
  show(s, part);
  s = v;
  s.replace(s.begin(), s.begin() + 1, v);
  show(s, s.compare(v) > 0, s.compare(0, 4, v));
  s.assign(v, 2, 2);
  show(s, static_cast<string>(v), string{v});
}

// out: 18446744073709551615 5 3 2 4 5
// out: 1
void searches() {
  string s = "a,b;c,d";
  show(s.find(",c"sv), s.rfind(","sv), s.find_first_of(";,"sv, 2), s.find("b;x", 0, 2),
       s.find_last_not_of("d,x", 9, 2), s.find(',', 2));
  string zero("a\0b", 3);
  show(zero.find_first_of('\0'));
}

// out: abcdeefgyz12 0 0
// out: 0
// out: k
// out: bc
void appending() {
  string s;
  list<char> l = {'a', 'b'};
  s.append(l.begin(), l.end())
      .append({'c', 'd'})
      .append(2, 'e')
      .append("fgh", 2)
      .append(string("xyz"), 1);
  s += {'1', '2'};
  show(s, s.compare(0, 2, "xab"s, 1, 2), s.compare(0, 2, "abz", 2));
  s = {};
  show(s.size());
  s = {'o', 'k'};
  s.erase(s.begin(), s.cend() - 1);
  show(s);
  s.assign("abcdef", 1, 2);
  show(s);
}

// out: 0 text
// out: text 0 1.500000 2.500000
void moving() {
  string a = "text", b = move(a);
  show(a.size(), b);
  a = move(b);
  show(a, b.size(), to_string(1.5L), to_string(2.5f));
}

// out: 1 1 1 1 ppl 0 2 2
// out: berry
void view_members() {
  string_view a = "apple", b = "berry";
  char text[4] = "";
  a.copy(text, 3, 1);
  show(a <= b, a >= "apple", "b" > a, a == "apple"s, text, a.compare(1, 2, "pp"),
       a.find("plx", 0, 2), a.rfind('p'));
  a.swap(b);
  show(a);
  constexpr string_view c = "abc";
  static_assert(c == "abc" && c.substr(1) > c);
}

// out: abc
void view_constants() {
  constexpr string_view c = "abc";
  static_assert(c.front() == 'a' && !c.empty() && c.back() == 'c');
  show(c);
}

// out: 1 1 1
void view_keys() {
  unordered_set<string_view> seen = {"a", "b"};
  map<string_view, int> counts;
  counts["x"]++;
  show(seen.count("a"), counts.size(), hash<string_view>()("a") == hash<string>()("a"));
}

// out: 1 0
void transparent_keys() {
  map<string, int, less<>> m = {{"a", 1}};
  show(m.find("a"sv)->second, m.count("b"));
}

// out: aa
void mixed_pointers() {
  string s;
  char text[4] = "ab";
  s.append(text, text + 1).assign(s.c_str());
  s.insert(s.size(), s);
  show(s);
}

// out: tt
void converted_text() {
  struct Text {
    operator const char*() const { return "t"; }
  };
  string s;
  s = Text();
  s += Text();
  show(s);
}

int main() {
  insert_range();
  replace_range();
  views_as_text();
  searches();
  appending();
  moving();
  view_members();
  view_constants();
  view_keys();
  transparent_keys();
  mixed_pointers();
  converted_text();
}
