// The other containers, indexed past their size or used while empty.
// message: `text[2]` asks for element 2, but the size is 1
// message: `numbers.back()` needs an element, but the container is empty
#include <array>
#include <bitset>
#include <deque>
#include <list>
#include <queue>
#include <stack>
#include <string>
#include <string_view>
#include <vector>
int main() {
  std::vector<int> numbers(3);
  numbers.clear();
  int sum = numbers.back();  // expect-error: out-of-bounds
  sum += numbers.front();    // expect-error: out-of-bounds
  numbers.pop_back();        // expect-error: out-of-bounds
  std::string text = "abcdef";
  const std::string_view start(text.data(), 2);
  sum += start[2];  // expect-error: out-of-bounds
  text.resize(1);
  text[2] = 'x';  // expect-error: out-of-bounds
  text.clear();
  text.pop_back();  // expect-error: out-of-bounds
  std::array<std::array<int, 2>, 2> rows = {};
  rows[0][2] = 1;  // expect-error: out-of-bounds
  std::bitset<4> bits;
  bits[4] = true;  // expect-error: out-of-bounds
  std::deque<int> line = {1, 2, 3};
  sum += line[3];  // expect-error: out-of-bounds
  line.clear();
  line.pop_front();  // expect-error: out-of-bounds
  std::list<int> chain;
  sum += chain.front();  // expect-error: out-of-bounds
  std::queue<int> waiting;
  waiting.pop();  // expect-error: out-of-bounds
  std::stack<int> pile;
  sum += pile.top();  // expect-error: out-of-bounds
  printf("%zu %zu\n", numbers.size(), text.size());  // out: 0 0
}
