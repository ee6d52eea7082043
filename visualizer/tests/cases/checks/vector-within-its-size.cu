// Correct uses that come close to a container's end.
#include <array>
#include <numeric>
#include <string>
#include <vector>

// Hands out one block again and again.
template <class T>
struct Recycler {
  typedef T value_type;
  static T* block() {
    static T* made = (T*)malloc(4 * sizeof(T));
    return made;
  }
  T* allocate(size_t) { return block(); }
  void deallocate(T*, size_t) {}
};

int main() {
  std::vector<int> v;
  const int* nothing = &v[0];
  v.reserve(8);
  memcpy(v.data(), nothing, 0);
  v.resize(6);
  v[5] = 1;
  v.pop_back();
  v.push_back(2);
  v.insert(v.begin(), 2, 3);
  v.erase(v.begin());
  printf("%d %d\n", std::accumulate(&v[0], &v[v.size()], 0), v.back());  // out: 5 2
  v.clear();
  v.assign(8, 1);
  v[7] = 4;
  v.resize(2);
  std::vector<int> other = std::move(v);
  other.emplace_back(9);
  other.shrink_to_fit();
  printf("%d\n", other[2]);  // out: 9

  std::vector<float> pinned;
  pinned.reserve(64);
  cudaHostRegister(pinned.data(), 64 * sizeof(float), cudaHostRegisterDefault);
  pinned.resize(64);
  pinned[63] = 1;
  cudaHostUnregister(pinned.data());

  {
    std::vector<int, Recycler<int>> pooled;
    pooled.reserve(4);
    pooled.push_back(1);
  }
  Recycler<int>::block()[3] = 1;

  std::string text;
  text.reserve(20);
  text += "ab";
  std::array<int, 3> three = {1, 2, 3};
  printf("%d %s %d\n", text[text.size()], &text[0], std::accumulate(&three[0], &three[3], 0));  // out: 0 ab 6
}
