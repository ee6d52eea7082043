// A doubly linked ring of elements, under lists, maps and sets. An element stays where it is, and
// an iterator stays valid until its own element is erased.
#pragma once

#include <std/basics.h>

namespace std {

struct __link {
  __link* next;
  __link* previous;
};

template <class T, class Link>
struct __node : Link {
  template <class... Arguments>
  __node(int, Arguments&&... arguments) : value(static_cast<Arguments&&>(arguments)...) {}

  T value;
};

template <class T, class Link>
struct __link_iterator {
  T& operator*() const { return static_cast<__node<T, Link>*>(link)->value; }
  T* operator->() const { return &**this; }
  __link_iterator& operator++() { return link = link->next, *this; }
  __link_iterator& operator--() { return link = link->previous, *this; }
  __link_iterator operator++(int) { return {(++*this).link->previous}; }
  __link_iterator operator--(int) { return {(--*this).link->next}; }
  bool operator==(__link_iterator other) const { return link == other.link; }
  bool operator!=(__link_iterator other) const { return link != other.link; }

  __link* link;
};

template <class T, class Link = __link>
class __linked {
 public:
  typedef T value_type;
  typedef size_t size_type;
  typedef __link_iterator<T, Link> iterator, const_iterator;
  typedef std::reverse_iterator<iterator> reverse_iterator, const_reverse_iterator;
  __COMPARED_BY_ELEMENT(__linked)

  __host__ __linked() : end_(new Link()) { end_->next = end_->previous = end_; }
  __host__ __linked(const __linked& other) : __linked() {
    for (const T& value : other) emplace(end(), value);
  }
  __host__ __linked(__linked&& other) : __linked() { swap(other); }
  ~__linked() {
    clear();
    delete end_;
  }
  __host__ __linked& operator=(__linked other) { return swap(other), *this; }

  __host__ iterator begin() const { return {end_->next}; }
  __host__ iterator end() const { return {end_}; }
  __host__ iterator cbegin() const { return begin(); }
  __host__ iterator cend() const { return end(); }
  __host__ reverse_iterator rbegin() const { return reverse_iterator(end()); }
  __host__ reverse_iterator rend() const { return reverse_iterator(begin()); }
  __host__ reverse_iterator crbegin() const { return rbegin(); }
  __host__ reverse_iterator crend() const { return rend(); }
  __host__ size_t size() const { return size_; }
  __host__ bool empty() const { return size_ == 0; }

  template <class... Arguments>
  __host__ iterator emplace(iterator place, Arguments&&... arguments) {
    ++size_;
    return attach(place.link, new __node<T, Link>(0, static_cast<Arguments&&>(arguments)...));
  }
  __host__ iterator erase(iterator place) {
    const iterator after = detach(place.link);
    delete static_cast<__node<T, Link>*>(place.link);
    --size_;
    return after;
  }
  __host__ iterator erase(iterator first, iterator last) {
    while (first != last) first = erase(first);
    return last;
  }
  __host__ void clear() { erase(begin(), end()); }
  __host__ void swap(__linked& other) {
    std::swap(end_, other.end_);
    std::swap(size_, other.size_);
  }

 protected:
  static void move_before(iterator place, iterator moved) {
    if (place == moved) return;
    detach(moved.link);
    attach(place.link, moved.link);
  }
  void take(iterator place, __linked& owner, iterator moved) {
    move_before(place, moved);
    --owner.size_;
    ++size_;
  }

 private:
  static iterator attach(__link* after, __link* link) {
    link->next = after;
    link->previous = after->previous;
    return {after->previous = after->previous->next = link};
  }
  static iterator detach(__link* link) {
    link->next->previous = link->previous;
    return {link->previous->next = link->next};
  }

  Link* end_;
  size_t size_ = 0;
};

}  // namespace std
