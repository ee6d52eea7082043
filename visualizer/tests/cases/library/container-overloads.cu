// The less usual constructors and edits of the containers.
#include <algorithm>
#include <deque>
#include <functional>
#include <iostream>
#include <iterator>
#include <list>
#include <map>
#include <memory>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "common/show.h"

using namespace std;

template <class Items>
void list_all(const Items& items) {
  for (const auto& item : items) cout << item << ';';
  cout << '\n';
}

// out: 2
// out: 7;0;8;1;2;3;5;9;9;
// out: 2 4 3
void deques() {
  deque<int> d = {1, 5};
  int more[] = {2, 3};
  show(*d.insert(d.begin() + 1, more, more + 2));
  d.insert(d.end(), 2, 9);
  d.insert(d.begin(), {7, 8});
  d.emplace(d.begin() + 1, 0);
  list_all(d);
  d.assign(2, 4);
  d.shrink_to_fit();
  deque<unique_ptr<int>> owners(2);
  owners.resize(3);
  show(d.size(), *d.crbegin(), owners.size());
}

// out: 2 1
void steps_first() {
  deque<int> d = {1, 2};
  vector<int> v = {1, 2};
  show(*(1 + d.begin()), *(1 + v.rbegin()));
}

// out: 1;2;3;4;5;
// out: 7
// out: 7;2;9;
// out: 2;3;4;5;1;
// out: 3 5
void lists() {
  list<int> a = {1, 4}, b = {2, 3, 5};
  a.merge(b);
  list_all(a);
  b.splice(b.end(), a, a.begin());
  b.splice(b.begin(), a);
  a.assign({1, 2});
  show(*a.insert(a.begin(), 2, 7));
  a.insert(a.end(), {8, 9});
  a.unique([](int x, int y) { return x % 2 == y % 2; });
  list_all(a);
  list_all(b);
  show(a.size(), b.size());
}

// out: 3;2;1;
// out: 2;1;
// out: 1 1
void comparators() {
  auto down = [](int a, int b) { return a > b; };
  set<int, decltype(down)> s({1, 3, 2}, down), copy(s.begin(), s.end(), down);
  list_all(copy);
  set<int, function<bool(int, int)>> a(down), b(less<int>{});
  b = a;
  b.insert({1, 2});
  list_all(b);
  show(*s.crbegin(), s.key_comp()(2, 1));
}

// out: 2 3 0
void hashers() {
  auto hash_of = [](pair<int, int> p) { return size_t(p.first); };
  unordered_map<pair<int, int>, int, decltype(hash_of)> m(8, hash_of);
  m[{1, 2}] = 3;
  m[{1, 4}] = 5;
  unordered_set<int> sized(16);
  show(m.size(), m.at({1, 2}), sized.size());
}

// out: 3 3 3
void hints() {
  map<int, unique_ptr<int>> m;
  m.emplace_hint(m.end(), 1, make_unique<int>(2));
  m.insert(m.end(), {2, make_unique<int>(3)});
  m.insert(make_pair(3, make_unique<int>(4)));
  map<string, string> names;
  names.insert({"a", "b"});
  names.insert({{"c", "d"}, {"e", "f"}});
  show(m.size(), *m[2], names.size());
}

// out: 1 4 1 1
void adaptors() {
  deque<int> d = {1, 2};
  queue<int> q(d), same({1, 2});
  stack<int, vector<int>> s(vector<int>{3, 4});
  priority_queue<int, vector<int>, greater<int>> p(greater<int>(), vector<int>{3, 1, 2}), other;
  other.swap(p);
  queue<int> none = {};
  show(q == same, s.top(), other.top(), none < q);
}

// out: 4;5;
// out: 0 5
void vectors() {
  vector<int> v({1, 2, 3}, allocator<int>());
  vector<vector<int>> rows(2, {1, 2});
  rows.push_back({});
  rows.insert(rows.begin(), {5});
  rows.resize(5, {0});
  v = {4, 5};
  list_all(v);
  v = {};
  show(v.size(), rows.size());
}

// out: 0 2
void bit_vectors() {
  vector<bool> v(3);
  v.flip();
  vector<bool>::reference r = v[0];
  r = false;
  show(v[0], count(v.begin(), v.end(), true));
}

// out: 3
void reverse_mixed() {
  vector<int> v = {1, 2};
  int sum = 0;
  for (auto it = v.rbegin(); it != v.crend(); ++it) sum += *it;
  show(sum);
}

// out: 2
void multimaps() {
  multimap<int, int> m = {{1, 2}, {1, 3}};
  multimap<int, int>::mapped_type n = m.count(1);
  show(n);
}

// out: 1
void pointer_keys() {
  unordered_set<shared_ptr<int>> s;
  auto p = make_shared<int>(1);
  s.insert(p);
  s.insert(p);
  show(s.size());
}

// out: 1 2 2
void built_in_arrays() {
  int a[] = {1, 2};
  vector<int> v(rbegin(a), rend(a));
  show(*cbegin(a), cend(a) - a, v[0]);
}

// out: 1
void moved_elements() {
  vector<unique_ptr<int>> a, b;
  a.push_back(make_unique<int>(1));
  move(a.begin(), a.end(), back_inserter(b));
  a.clear();
  a.insert(a.end(), make_move_iterator(b.begin()), make_move_iterator(b.end()));
  show(*a[0]);
}

// out: b 1
void moved_keys() {
  map<int, string> m;
  m.try_emplace(1, 2, 'a');
  m.insert_or_assign(1, "b");
  map<unique_ptr<int>, int> keys;
  keys[make_unique<int>(1)] = 2;
  show(m[1], keys.size());
}

// out: 1 1
// out: 3
void range_with_buckets() {
  set<int> s = {1, 2, 3};
  vector<int> v(s.size());
  copy(s.begin(), s.end(), v.begin());
  copy(v.begin(), v.end(), inserter(s, s.end()));
  s.erase(s.begin());
  s.erase(--s.end());
  show(s.size(), distance(s.begin(), s.end()));
  unordered_set<int> u(v.begin(), v.end(), 10);
  show(u.size());
}

// out: 0 0 1
void emptied_adaptors() {
  list<string> l;
  l.emplace_back(2, 'a');
  l.insert(l.end(), "b");
  l.remove("b");
  l.erase(l.begin());
  stack<int> s, t;
  s.push(1);
  s.swap(t);
  s = t;
  s = stack<int>();
  queue<int> q;
  q = {};
  show(l.size(), s.size(), t.top());
}

int main() {
  deques();
  steps_first();
  lists();
  comparators();
  hashers();
  hints();
  adaptors();
  vectors();
  bit_vectors();
  reverse_mixed();
  multimaps();
  pointer_keys();
  built_in_arrays();
  moved_elements();
  moved_keys();
  range_with_buckets();
  emptied_adaptors();
}
