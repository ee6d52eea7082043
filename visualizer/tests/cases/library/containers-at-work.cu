// Long random use of the containers, and the references and iterators that must survive it.
#include <cstdio>
#include <deque>
#include <map>
#include <memory>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <unordered_map>

unsigned state = 1;
unsigned next(unsigned below) { return ((state = state * 1103515245u + 12345u) >> 8) % below; }

template <class Container>
unsigned digest(const Container& items) {
  unsigned sum = 0;
  for (int item : items) sum = sum * 31 + item;
  return sum;
}

void trees() {
  std::map<int, int> counts;
  std::multiset<int> repeats;
  std::unordered_map<int, int> hashed;
  int& kept = counts[-1];
  const auto place = counts.begin();
  unsigned sum = 0;
  for (int round = 0; round < 3000; ++round) {
    const int key = next(400);
    if (next(3) == 0) {
      sum += counts.erase(key) + hashed.erase(key);
      const auto one = repeats.find(key / 8);
      if (one != repeats.end()) repeats.erase(one);
    } else {
      sum += ++counts[key] * ++hashed[key];
      repeats.insert(key / 8);
    }
    const auto above = counts.upper_bound(key);
    if (above != counts.end()) sum = sum * 3 + above->first;
  }
  kept = 7;
  printf("%u %u %zu %d\n", sum, digest(repeats), repeats.count(9), place->second);

  std::map<int, int> copy = counts;
  for (auto each = copy.begin(); each != copy.end();) {
    each = each->first % 2 ? copy.erase(each) : std::next(each);
  }
  counts.clear();
  counts[5] = 1;
  counts.swap(copy);
  printf("%zu %d %zu %d\n", counts.size(), counts.rbegin()->first, copy.size(), copy.at(5));

  std::multimap<int, char> letters = {{1, 'a'}, {0, 'x'}, {1, 'b'}, {1, 'c'}};
  for (const auto& entry : letters) putchar(entry.second);
  std::map<int, std::unique_ptr<int>> owners;
  auto spare = std::make_unique<int>(2);
  owners.try_emplace(1, std::make_unique<int>(1));
  owners.try_emplace(1, std::move(spare));
  printf(" %d %d\n", *owners[1], *spare);
}

void deques() {
  std::deque<int> line;
  for (int round = 0; round < 1500; ++round) {
    const unsigned choice = next(line.size() < 3 ? 3 : 6);
    if (choice == 0) line.push_front(round);
    if (choice == 1) line.push_back(round);
    if (choice == 2) state += *line.insert(line.begin() + next(line.size() + 1), round);
    if (choice == 3) line.pop_front();
    if (choice == 4) state += *line.erase(line.begin() + next(line.size() - 1));
  }
  printf("%zu %u", line.size(), digest(line));
  const auto last = line.end() - 1;
  while (line.size() > 1) line.pop_front();
  printf(" %d\n", *last);
}

void adaptors() {
  std::queue<std::string> waiting;
  std::stack<int> path;
  waiting.push("first");
  waiting.push("second");
  path.push(1);
  const std::string& second = waiting.back();
  int& bottom = path.top();
  for (int i = 0; i < 200; ++i) {
    waiting.emplace(1 + i % 3, 'x');
    path.push(bottom + i);
  }
  waiting.pop();
  printf("%s %d", second.c_str(), bottom);
  for (int i = 0; i < 70; ++i) waiting.pop(), path.pop();
  const std::queue<std::string> copy = waiting;
  printf(" %zu %s %s %d\n", copy.size(), copy.front().c_str(), copy.back().c_str(), path.top());
}

int main() {
  trees();
  deques();
  adaptors();
}
