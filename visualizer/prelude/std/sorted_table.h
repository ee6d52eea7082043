// What maps and sets share: a list of the elements in order, and a tree of its links to search.
#pragma once

#include <std/hash.h>
#include <std/treap.h>

#include <functional>
#include <vector>

namespace std {

// An unordered container promises no order, so it is sorted too: by key if it can be, or by hash.
template <class Key, class Hash, class Same>
struct __any_order {
  bool operator()(const Key& a, const Key& b) const {
    if constexpr (is_same<Hash, hash<Key>>::value && __has_standard_hash<Key>::value) {
      return a < b;
    } else {
      return hash_of(a) < hash_of(b);
    }
  }

  Hash hash_of;
  Same same;
};

// Of two keys, neither of which comes before the other.
template <class Less, class Key>
bool __same_key(const Less&, const Key& a, const Key& b) {
  return true;
}
template <class Key, class Hash, class Same>
bool __same_key(const __any_order<Key, Hash, Same>& order, const Key& a, const Key& b) {
  return order.same(a, b);
}

template <class Key, class Item, class Less, bool repeats>
class __sorted_table {
 public:
  typedef Key key_type;
  typedef Item value_type;
  typedef size_t size_type;
  typedef __link_iterator<Item, __tree_link> iterator, const_iterator;
  typedef std::reverse_iterator<iterator> reverse_iterator, const_reverse_iterator;
  __COMPARED_BY_ELEMENT(__sorted_table)

  __host__ __sorted_table() : before_() {}
  __host__ explicit __sorted_table(const Less& before) : before_(before) {}
  template <class... Functions>
  __host__ explicit __sorted_table(size_t buckets, Functions... hash_and_same)
      : before_{hash_and_same...} {}
  __host__ __sorted_table(initializer_list<Item> items, const Less& before = Less())
      : __sorted_table(items.begin(), items.end(), before) {}
  template <class It, class = decltype(*declval<It>())>
  __host__ __sorted_table(It first, It last, const Less& before = Less()) : before_(before) {
    insert(first, last);
  }
  template <class It, class = decltype(*declval<It>()), class... Functions>
  __host__ __sorted_table(It first, It last, size_t buckets, Functions... hash_and_same)
      : __sorted_table(first, last, Less{hash_and_same...}) {}
  __host__ __sorted_table(const __sorted_table& other) : before_(other.before_) {
    for (const Item& item : other) add(end(), item);
  }
  __host__ __sorted_table(__sorted_table&& other) : before_(other.before_) { swap(other); }
  __host__ __sorted_table& operator=(__sorted_table other) { return swap(other), *this; }

  __host__ iterator begin() const { return items_.begin(); }
  __host__ iterator end() const { return items_.end(); }
  __host__ iterator cbegin() const { return begin(); }
  __host__ iterator cend() const { return end(); }
  __host__ reverse_iterator rbegin() const { return items_.rbegin(); }
  __host__ reverse_iterator rend() const { return items_.rend(); }
  __host__ reverse_iterator crbegin() const { return rbegin(); }
  __host__ reverse_iterator crend() const { return rend(); }
  __host__ size_t size() const { return items_.size(); }
  __host__ bool empty() const { return size() == 0; }
  __host__ void reserve(size_t) {}
  __host__ Less key_comp() const { return before_; }

  __host__ iterator lower_bound(const Key& key) const { return bound<false>(key); }
  __host__ iterator upper_bound(const Key& key) const { return bound<true>(key); }
  __host__ pair<iterator, iterator> equal_range(const Key& key) const {
    return {lower_bound(key), upper_bound(key)};
  }
  __host__ iterator find(const Key& key) const { return find_from(lower_bound(key), key); }
  __host__ bool contains(const Key& key) const { return find(key) != end(); }
  __host__ size_t count(const Key& key) const {
    size_t found = 0;
    for (iterator place = find(key); place != end(); place = find_from(++place, key)) ++found;
    return found;
  }

  // A transparent order lets a view look for a string.
#define __FOR_OTHER_KEY  \
  template <class Other, \
            enable_if_t<is_same_v<Less, less<>> && !__is_convertible(Other, Key), int> = 0>
  __FOR_OTHER_KEY __host__ iterator find(const Other& key) const { return find(Key(key)); }
  __FOR_OTHER_KEY __host__ size_t count(const Other& key) const { return count(Key(key)); }

  __host__ auto insert(Item item) {
    if constexpr (repeats) {
      return add(upper_bound(key_of(item)), std::move(item));
    } else {
      return add_if_new(key_of(item), [&]() -> Item&& { return std::move(item); });
    }
  }
  __host__ iterator insert(iterator hint, Item item) {
    if constexpr (repeats) {
      return insert(std::move(item));
    } else {
      return insert(std::move(item)).first;
    }
  }
  __host__ void insert(initializer_list<Item> items) { insert(items.begin(), items.end()); }
  template <class It>
  __host__ void insert(It first, It last) {
    for (; first != last; ++first) insert(*first);
  }
  template <class... Arguments>
  __host__ auto emplace(Arguments&&... arguments) {
    return insert(Item(static_cast<Arguments&&>(arguments)...));
  }
  template <class... Arguments>
  __host__ iterator emplace_hint(iterator hint, Arguments&&... arguments) {
    return insert(hint, Item(static_cast<Arguments&&>(arguments)...));
  }

  __host__ iterator erase(iterator place) {
    in_tree(place)->leave_tree();
    return items_.erase(place);
  }
  __host__ iterator erase(iterator first, iterator last) {
    while (first != last) first = erase(first);
    return last;
  }
  __host__ size_t erase(Key key) {
    const size_t before = size();
    for (iterator place = find(key); place != end();) place = find_from(erase(place), key);
    return before - size();
  }
  __host__ void clear() {
    items_.clear();
    in_tree(end())->child[0] = nullptr;
  }
  __host__ void swap(__sorted_table& other) {
    items_.swap(other.items_);
    std::swap(random_, other.random_);
    if constexpr (is_copy_assignable_v<Less>) std::swap(before_, other.before_);
  }

 protected:
  template <class Make>
  pair<iterator, bool> add_if_new(const Key& key, Make make) {
    const iterator place = lower_bound(key);
    const iterator known = find_from(place, key);
    return {known != end() ? known : add(place, make()), known == end()};
  }

 private:
  static const Key& key_of(const Item& item) {
    if constexpr (is_same<Key, Item>::value) {
      return item;
    } else {
      return item.first;
    }
  }

  static __tree_link* in_tree(iterator place) { return static_cast<__tree_link*>(place.link); }

  // The first element that comes after `key`, or else that does not come before it.
  template <bool upper>
  iterator bound(const Key& key) const {
    __tree_link* found = in_tree(end());
    for (__tree_link* link = found->child[0]; link != nullptr;) {
      const Key& there = key_of(static_cast<__node<Item, __tree_link>*>(link)->value);
      if (upper ? !before_(key, there) : before_(there, key)) {
        link = link->child[1];
      } else {
        found = link;
        link = link->child[0];
      }
    }
    return {found};
  }
  iterator find_from(iterator place, const Key& key) const {
    for (; place != end() && !before_(key, key_of(*place)); ++place) {
      if (std::__same_key(before_, key, key_of(*place))) return place;
    }
    return end();
  }
  template <class Source>
  iterator add(iterator place, Source&& item) {
    const iterator added = items_.emplace(place, static_cast<Source&&>(item));
    random_ = random_ * 1664525u + 1013904223u;
    in_tree(added)->join_tree(random_);
    return added;
  }

  __linked<Item, __tree_link> items_;
  unsigned random_ = 0;
  mutable Less before_;
};

}  // namespace std
