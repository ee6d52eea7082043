// The collectives in which an item meets the one before or after it, which another thread may hold.
#pragma once

#include <cub/parts/teams.h>

namespace cub {
namespace detail {

template <class T, int threads>
struct edge_storage {
  room<T, threads> first_items, last_items;
};

template <class T, class Block>
class neighbours : public collective<neighbours<T, Block>, edge_storage<T, Block::size>> {
 public:
  using neighbours::collective::collective;

 protected:
  template <int items>
  __device__ void show_edges(const T (&held)[items]) {
    Block::check_launch();
    this->storage_.first_items[Block::rank()] = held[0];
    this->storage_.last_items[Block::rank()] = held[items - 1];
    __syncthreads();
  }

  // These call `visit(i, neighbour)` for each item. Past the tile's edge, the neighbour is
  // `beyond`, which may be null. They go in the order that lets `visit` overwrite the item.
  template <int items, class Visit>
  __device__ void with_left(const T (&held)[items], const T* beyond, Visit visit) {
    const int rank = Block::rank();
    for (int i = items - 1; i > 0; --i) visit(i, &held[i - 1]);
    visit(0, rank == 0 ? beyond : &this->storage_.last_items[rank - 1]);
  }
  template <int items, class Visit>
  __device__ void with_right(const T (&held)[items], const T* beyond, Visit visit) {
    const int rank = Block::rank();
    for (int i = 0; i < items - 1; ++i) visit(i, &held[i + 1]);
    visit(items - 1, rank == Block::size - 1 ? beyond : &this->storage_.first_items[rank + 1]);
  }
};

// A test may also take the place of its second item in the tile.
template <class Op, class T>
__device__ auto differ(Op& op, const T& a, const T& b, int place, int)
    -> decltype(op(a, b, place)) {
  return op(a, b, place);
}
template <class Op, class T>
__device__ bool differ(Op& op, const T& a, const T& b, int, long) {
  return op(a, b);
}

}  // namespace detail

template <class T, int x, int y = 1, int z = 1, int architecture = 0>
class BlockDiscontinuity : public detail::neighbours<T, detail::block_team<x, y, z>> {
 public:
  using BlockDiscontinuity::neighbours::neighbours;

#define __CUB_FLAGGING                       \
  template <int items, class Flag, class Op> \
  __device__ void
  __CUB_FLAGGING FlagHeads(Flag (&heads)[items], T (&input)[items], Op op) {
    flag<Flag>(heads, nullptr, nullptr, nullptr, input, op);
  }
  __CUB_FLAGGING FlagHeads(Flag (&heads)[items], T (&input)[items], Op op, T before) {
    flag<Flag>(heads, &before, nullptr, nullptr, input, op);
  }
  __CUB_FLAGGING FlagTails(Flag (&tails)[items], T (&input)[items], Op op) {
    flag<Flag>(nullptr, nullptr, tails, nullptr, input, op);
  }
  __CUB_FLAGGING FlagTails(Flag (&tails)[items], T (&input)[items], Op op, T after) {
    flag<Flag>(nullptr, nullptr, tails, &after, input, op);
  }
  __CUB_FLAGGING FlagHeadsAndTails(Flag (&heads)[items], Flag (&tails)[items], T (&input)[items],
                                   Op op) {
    flag<Flag>(heads, nullptr, tails, nullptr, input, op);
  }
  __CUB_FLAGGING FlagHeadsAndTails(Flag (&heads)[items], T before, Flag (&tails)[items],
                                   T (&input)[items], Op op) {
    flag<Flag>(heads, &before, tails, nullptr, input, op);
  }
  __CUB_FLAGGING FlagHeadsAndTails(Flag (&heads)[items], Flag (&tails)[items], T after,
                                   T (&input)[items], Op op) {
    flag<Flag>(heads, nullptr, tails, &after, input, op);
  }
  __CUB_FLAGGING FlagHeadsAndTails(Flag (&heads)[items], T before, Flag (&tails)[items], T after,
                                   T (&input)[items], Op op) {
    flag<Flag>(heads, &before, tails, &after, input, op);
  }
#undef __CUB_FLAGGING

 private:
  template <class Flag, int items, class Op>
  __device__ void flag(Flag* heads, const T* before, Flag* tails, const T* after, T (&input)[items],
                       Op& op) {
    const int first = RowMajorTid(x, y, z) * items;
    this->show_edges(input);
    if (heads != nullptr) {
      this->with_left(input, before, [&](int i, const T* left) {
        heads[i] = left == nullptr || detail::differ(op, *left, input[i], first + i, 0);
      });
    }
    if (tails != nullptr) {
      this->with_right(input, after, [&](int i, const T* right) {
        tails[i] = right == nullptr || detail::differ(op, input[i], *right, first + i + 1, 0);
      });
    }
  }
};

// An item that has no neighbour, or is past the valid ones, is copied.
template <class T, int x, int y = 1, int z = 1, int architecture = 0>
class BlockAdjacentDifference : public detail::neighbours<T, detail::block_team<x, y, z>> {
 public:
  using BlockAdjacentDifference::neighbours::neighbours;

#define __CUB_SUBTRACTING(name, ...)        \
  template <int items, class Out, class Op> \
  __device__ void name(T(&input)[items], Out(&output)[items], __VA_ARGS__)
  __CUB_SUBTRACTING(SubtractLeft, Op op) { left(input, output, op, INT_MAX, nullptr); }
  __CUB_SUBTRACTING(SubtractLeft, Op op, T before) { left(input, output, op, INT_MAX, &before); }
  __CUB_SUBTRACTING(SubtractLeftPartialTile, Op op, int valid) {
    left(input, output, op, valid, nullptr);
  }
  __CUB_SUBTRACTING(SubtractLeftPartialTile, Op op, int valid, T before) {
    left(input, output, op, valid, &before);
  }
  __CUB_SUBTRACTING(SubtractRight, Op op) { right(input, output, op, INT_MAX, nullptr); }
  __CUB_SUBTRACTING(SubtractRight, Op op, T after) { right(input, output, op, INT_MAX, &after); }
  __CUB_SUBTRACTING(SubtractRightPartialTile, Op op, int valid) {
    right(input, output, op, valid, nullptr);
  }

 private:
  __CUB_SUBTRACTING(left, Op& op, int valid, const T* before) {
    this->show_edges(input);
    this->with_left(input, before, subtraction(input, output, op, valid));
  }
  __CUB_SUBTRACTING(right, Op& op, int valid, const T* after) {
    this->show_edges(input);
    this->with_right(input, after, subtraction(input, output, op, valid - 1));
  }
#undef __CUB_SUBTRACTING

  template <int items, class Out, class Op>
  __device__ static auto subtraction(T (&input)[items], Out* output, Op& op, int end) {
    return [&input, output, &op, mine = end - RowMajorTid(x, y, z) * items](int i, const T* other) {
      output[i] = other != nullptr && i < mine ? (Out)op(input[i], *other) : (Out)input[i];
    };
  }
};

// An output with no item to take keeps its value.
template <class T, int x, int y = 1, int z = 1, int architecture = 0>
class BlockShuffle : public detail::neighbours<T, detail::block_team<x, y, z>> {
  typedef detail::block_team<x, y, z> Block;

 public:
  using BlockShuffle::neighbours::neighbours;

  __device__ void Offset(T input, T& output, int distance = 1) {
    const T held[] = {input};
    const int source = Block::rank() + distance;
    this->show_edges(held);
    if (source >= 0 && source < Block::size) output = this->storage_.first_items[source];
  }
  __device__ void Rotate(T input, T& output, unsigned distance = 1) {
    Offset(input, output, (Block::rank() + distance) % Block::size - Block::rank());
  }

  template <int items>
  __device__ void Up(T (&input)[items], T (&output)[items]) {
    this->show_edges(input);
    this->with_left(input, nullptr, taking_into(output));
  }
  template <int items>
  __device__ void Up(T (&input)[items], T (&output)[items], T& last_of_block) {
    Up(input, output);
    last_of_block = this->storage_.last_items[Block::size - 1];
  }
  template <int items>
  __device__ void Down(T (&input)[items], T (&output)[items]) {
    this->show_edges(input);
    this->with_right(input, nullptr, taking_into(output));
  }
  template <int items>
  __device__ void Down(T (&input)[items], T (&output)[items], T& first_of_block) {
    Down(input, output);
    first_of_block = this->storage_.first_items[0];
  }

 private:
  __device__ static auto taking_into(T* output) {
    return [output](int i, const T* other) {
      if (other != nullptr) output[i] = *other;
    };
  }
};

}  // namespace cub
