// The operators of bytes, bitsets, durations, engines, optionals, tuples and smart pointers.
#include <array>
#include <bitset>
#include <chrono>
#include <complex>
#include <cstddef>
#include <functional>
#include <iostream>
#include <memory>
#include <optional>
#include <random>
#include <set>
#include <sstream>
#include <string>
#include <tuple>
#include <vector>

#include "common/show.h"

using namespace std;

// out: 13 242 246 0
void bytes() {
  byte b{3};
  b <<= 2;
  b |= byte{1};
  show(to_integer<int>(b), to_integer<int>(~b), to_integer<int>((b >> 1) ^ byte{0xf0}),
       to_integer<int>(b << 5 & b));
}

// out: 110010 0 1 2 1
// out: ..#..# 1010 0011
// out: 000101
void bits() {
  bitset<6> b("0011");
  b[0].flip();
  b[5] = b[1];
  b[4] = ~b[3];
  show(b, b[0], b[4] && b[5], b[1] + b[5], b[1] == b[5]);
  b <<= 1;
  b >>= 2;
  auto bit = b[0];
  bit = true;
  show(b.to_string('.', '#'), bitset<4>(string("xx1010"), 2), bitset<4>("1101", 2));
  istringstream("101x") >> b;
  constexpr bitset<4> five(5);
  static_assert(five[2] && five.size() == 4);
  show(b);
}

// out: 4
// out: 1 2 5 3
// out: 5 1 2 3
void durations() {
  chrono::seconds s(10);
  ++s;
  s++;
  --s;
  s %= 7;
  show(s.count());
  s %= 3s;
  show((+s).count(), (17ms % 5).count(), (2.5 * 2s).count(), chrono::abs(-3s).count());
  chrono::duration<int, ratio<1, 3>> third(1);
  chrono::duration<int, ratio<1, 2>> half(1);
  show((third + half).count(), third < half, ratio<4, 6>::num, 1min / 20s);
}

// out: 98 -500000000 1 98001 1 98.5
void time_points() {
  using Clock = chrono::system_clock;
  auto t = Clock::from_time_t(100);
  t -= 1500ms;
  auto whole = chrono::floor<chrono::seconds>(t);
  show(whole.time_since_epoch().count(), (whole - t).count(), whole < t,
       (1ms + whole).time_since_epoch().count(), t < Clock::time_point::max(),
       (whole + 0.5s).time_since_epoch().count());
}

// out: 1 1
// out: 1 1
// out: 1930552768 1 0.25
void engines() {
  mt19937 a(1), b(1);
  minstd_rand c, d = {};
  show(a == b, c == d);
  a();
  c();
  show(a != b, c != d);
  seed_seq seeds{1, 2};
  default_random_engine e(seeds);
  uniform_int_distribution<> die(1, 6);
  die.reset();
  show(e(), die == uniform_int_distribution<>(1, 6), bernoulli_distribution(0.25).p());
}

// out: 1
void engine_state() {
  mt19937 a(1), b;
  stringstream state;
  a();
  state << a;
  state >> b;
  show(a == b);
}

// out: 1 1 1 1 1 1 1 0
// out: 3 0 bb aa
void optionals() {
  optional<int> none, three = 3;
  optional<string> text(in_place, 2, 'a');
  optional<long> wide = three;
  show(3 == three, three < 3.5, nullopt == none, none<0, three> none, text == "aa", wide == three,
       none != nullopt);
  none.swap(three);
  three = {};
  show(*none, three.has_value(), *make_optional<string>(2, 'b'), text.value_or("x"));
}

// out: 2 3
// out: 2 1
// out: 5 6
void tuples() {
  tuple<int, string> a(1, "a"), b(2, "b");
  a.swap(b);
  pair<int, int> p(1, 2), q(3, 4);
  p.swap(q);
  show(get<0>(a), p.first);
  int x = 1, y = 2;
  tie(x, y) = make_tuple(y, x);
  show(x, y);
  int z = 5, w = 6;
  tie(x, y) = tie(z, w);
  show(x, y);
}

// out: 2 3
void array_as_tuple() {
  array<int, 2> a = {1, 2};
  show(tuple_size<decltype(a)>::value, apply([](int x, int y) { return x + y; }, a));
}

// out: 1
void moved_tuples() {
  tuple<unique_ptr<int>, int> t(make_unique<int>(1), 2);
  auto p = get<0>(move(t));
  show(*p);
}

// out: 5
void tuple_of_references() {
  int n = 1;
  auto t = make_tuple(ref(n), 2);
  get<0>(t) = 5;
  show(n);
}

// out: 0 1
void empty_tuple() {
  tuple<> none;
  show(tuple_size<decltype(none)>::value, none == make_tuple());
}

// out: 3
void constant_arrays() {
  constexpr array<int, 3> a = {1, 2, 3};
  static_assert(a.front() == 1 && a.back() == 3 && !a.empty() && a.at(1) == 2 && *a.begin() == 1);
  show(a.size());
}

// out: 0 1
void empty_array() {
  array<int, 0> none{};
  show(none.size(), none.empty());
}

// out: 1
void constant_pairs() {
  static_assert(make_pair(1, 2) == make_pair(1, 2));
  show(1);
}

// out: 3
void constant_optional() {
  constexpr optional<int> o = 3;
  show(*o);
}

// out: 1 0 1 3
// out: 1 3 0 4
void smart_pointers() {
  struct Base {
    virtual ~Base() {}
  };
  struct Derived : Base {};
  auto d = make_shared<Derived>();
  shared_ptr<Base> b = d;
  set<shared_ptr<Base>> all = {b, b};
  show(b == d, b < d, all.size(), d.use_count());
  shared_ptr<Base> taken = move(d);
  unique_ptr<Base> u = make_unique<Derived>();
  u = make_unique<Derived>();
  u = nullptr;
  shared_ptr<Base> none = move(u);
  shared_ptr<const int> c = make_shared<int>(4);
  show(d == nullptr, b.use_count(), none.use_count(), *c);
}

// out: 1 0 1
void null_pointers() {
  unique_ptr<int> u(new int);
  shared_ptr<int> s;
  u = NULL;
  s = NULL;
  u = {};
  show(u == NULL, s != NULL, NULL == s);
}

// out: (-7,24) 0 (0,2) 2 4 (3,-1) (0.44,0.08)
void complex_values() {
  complex<double> z(1, 2);
  z += 1;
  z = 2.0 * z - 1.0;
  complex<float> f(z);
  z *= f;
  show(z, z == 1.0, sqrt(complex<double>(-4, 0)), real(2.0), norm(2.0),
       complex<int>(4, 2) / complex<int>(1, 1), complex<double>(1, 2) / complex<double>(3, 4));
}

// out: 2
void braced_optional() {
  optional<vector<int>> o;
  o.emplace(3, 1);
  o = {1, 2};
  show(o->size());
}

// out: 1 1 0 1
void moved_optional() {
  optional<string> o = "a";
  o = "b";
  o = nullopt;
  optional<pair<int, int>> p = make_pair(1, 2);
  optional<pair<int, int>> q({1, 2});
  optional<bool> f = false;
  optional<unique_ptr<int>> u = make_unique<int>(1);
  auto taken = *move(u);
  show(p == q, (bool)f, *f, *taken);
}

// out: 4 a 1 1
// out: 3
void moved_through_tie() {
  tuple<int, double, string> t{1, 2.5, "a"};
  auto [a, b, c] = t;
  tuple<long, double, string> u = t;
  vector<tuple<int, int>> v = {{2, 1}, {1, 2}};
  sort(v.begin(), v.end());
  v.emplace_back(3, 4);
  tie(a, ignore) = make_pair(4, 5);
  show(a, get<string>(u), get<0>(v[0]), t == u);
  tuple<unique_ptr<int>, int> p, q(make_unique<int>(3), 1);
  p = move(q);
  unique_ptr<int> w;
  tie(w, a) = move(p);
  show(*w);
}

// out: 250.25 501.5 1000 0.5005 1000 1000
void common_durations() {
  using ms = chrono::duration<double, milli>;
  ms a(1), b = 2 * a;
  a += 1s;
  a /= 2;
  show(a / b, (a + 1ms).count(), ms(1s).count(), chrono::duration<double>(a).count(),
       chrono::milliseconds::period::den,
       common_type_t<chrono::seconds, chrono::milliseconds>(1s).count());
}

// out: overflow
void too_many_bits() {
  bitset<70> big;
  big.set(69);
  try {
    big.to_ulong();
  } catch (const overflow_error&) {
    show("overflow");
  }
}

// out: keep keep keep
void references_are_not_moved_from() {
  string s = "keep", assigned;
  tuple<string> copy = tie(s);
  tie(assigned) = tie(s);
  show(s, assigned, get<0>(copy));
}

int main() {
  bytes();
  bits();
  durations();
  time_points();
  engines();
  engine_state();
  optionals();
  tuples();
  array_as_tuple();
  moved_tuples();
  tuple_of_references();
  empty_tuple();
  constant_arrays();
  empty_array();
  constant_pairs();
  constant_optional();
  smart_pointers();
  null_pointers();
  complex_values();
  braced_optional();
  moved_optional();
  moved_through_tie();
  common_durations();
  too_many_bits();
  references_are_not_moved_from();
}
