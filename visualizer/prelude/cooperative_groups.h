// Cooperative groups, over the barriers and the warp's own intrinsics.
#pragma once

extern "native" {
__device__ void __sync_grid();
__device__ bool __is_cooperative();
}

namespace cooperative_groups {

// Any group: the grid, the whole block, or the lanes of one warp that `lanes_` names.
class thread_group {
 public:
  __device__ thread_group(unsigned lanes, unsigned size, unsigned rank, bool is_grid = false)
      : lanes_(lanes), size_(size), rank_(rank), is_grid_(is_grid) {}

  __device__ unsigned size() const { return size_; }
  __device__ unsigned num_threads() const { return size_; }
  __device__ unsigned thread_rank() const { return rank_; }
  __device__ void sync() const {
    if (lanes_ != 0) {
      __syncwarp(lanes_);
    } else if (is_grid_) {
      __sync_grid();
    } else {
      __syncthreads();
    }
  }

  unsigned lanes_;

 private:
  unsigned size_, rank_;
  bool is_grid_;
};

__device__ inline unsigned __rank_in_block() {
  return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
}

// The lanes of this thread's tile.
__device__ inline unsigned __tile_lanes(unsigned size) {
  return 0xffffffffu >> (32 - size) << (__rank_in_block() % 32 / size * size);
}

struct thread_block : thread_group {
  __device__ thread_block() : thread_group(0, size(), thread_rank()) {}

  __device__ static void sync() { __syncthreads(); }
  __device__ static unsigned size() { return blockDim.x * blockDim.y * blockDim.z; }
  __device__ static unsigned num_threads() { return size(); }
  __device__ static unsigned thread_rank() { return __rank_in_block(); }
  __device__ static dim3 thread_index() { return dim3(threadIdx.x, threadIdx.y, threadIdx.z); }
  __device__ static dim3 group_index() { return dim3(blockIdx.x, blockIdx.y, blockIdx.z); }
  __device__ static dim3 group_dim() { return dim3(blockDim.x, blockDim.y, blockDim.z); }
  __device__ static dim3 dim_threads() { return group_dim(); }
};

// A group also shuffles structs, a word at a time. Their padding is unwritten, and stays behind.
template <class T, class Shuffle>
__device__ T __by_words(T value, Shuffle shuffle) {
  static_assert(sizeof value <= 32, "prelude-shuffle-size");
  unsigned words[(sizeof value + 3) / 4] = {};
  for (size_t at = 0; at < sizeof value; ++at) {
    if (__member_bytes(T) >> at & 1) ((char*)words)[at] = ((char*)&value)[at];
  }
  for (unsigned& word : words) word = shuffle(word);
  memcpy(&value, words, sizeof value);
  return value;
}

template <unsigned width, class Parent = void>
class thread_block_tile : public thread_group {
  static_assert(width > 0 && width <= 32 && (width & (width - 1)) == 0, "prelude-tile-sizes");

 public:
  __device__ thread_block_tile(unsigned parent_size, unsigned rank_in_parent)
      : thread_group(__tile_lanes(width), width, rank_in_parent % width),
        tiles_((parent_size + width - 1) / width),
        tile_(rank_in_parent / width) {}
  template <class Other>
  __device__ thread_block_tile(const thread_block_tile<width, Other>& other)
      : thread_group(other), tiles_(other.meta_group_size()), tile_(other.meta_group_rank()) {}

  __device__ static constexpr unsigned size() { return width; }
  __device__ static constexpr unsigned num_threads() { return width; }
  __device__ unsigned meta_group_size() const { return tiles_; }
  __device__ unsigned meta_group_rank() const { return tile_; }

#define __TILE_SHUFFLE(name)                                                     \
  template <class T>                                                             \
  __device__ T name(T value, int lane) const {                                   \
    if constexpr (__is_class(T)) {                                               \
      return __by_words(value, [&](unsigned word) { return name(word, lane); }); \
    } else {                                                                     \
      return __##name##_sync(lanes_, value, lane, width);                        \
    }                                                                            \
  }
  __TILE_SHUFFLE(shfl)
  __TILE_SHUFFLE(shfl_up)
  __TILE_SHUFFLE(shfl_down)
  __TILE_SHUFFLE(shfl_xor)

  __device__ int any(int test) const { return __any_sync(lanes_, test); }
  __device__ int all(int test) const { return __all_sync(lanes_, test); }
  __device__ unsigned ballot(int test) const {
    return __ballot_sync(lanes_, test) >> (__ffs(lanes_) - 1);
  }
  template <class T>
  __device__ unsigned match_any(T value) const {
    return __match_any_sync(lanes_, value) >> (__ffs(lanes_) - 1);
  }
  template <class T>
  __device__ unsigned match_all(T value, int& all_alike) const {
    return __match_all_sync(lanes_, value, &all_alike) >> (__ffs(lanes_) - 1);
  }

 private:
  unsigned tiles_, tile_;
};

// These lanes, without the first `rank` of them.
__device__ inline unsigned __lanes_from(unsigned lanes, unsigned rank) {
  for (; rank > 0; --rank) lanes &= lanes - 1;
  return lanes;
}

// The lanes that were active where the group was made. Ranks count those lanes only.
class coalesced_group : public thread_group {
 public:
  __device__ explicit coalesced_group(unsigned lanes, unsigned groups = 1, unsigned group = 0)
      : thread_group(lanes, __popc(lanes), __popc(lanes & ((1u << __rank_in_block() % 32) - 1))),
        groups_(groups),
        group_(group) {}

  __device__ unsigned meta_group_size() const { return groups_; }
  __device__ unsigned meta_group_rank() const { return group_; }

  template <class T>
  __device__ T shfl(T value, unsigned rank) const {
    const unsigned remaining = __lanes_from(lanes_, rank < size() ? rank : thread_rank());
    if constexpr (__is_class(T)) {
      return __by_words(value, [&](unsigned word) { return shfl(word, rank); });
    } else {
      return __shfl_sync(lanes_, value, __ffs(remaining) - 1);
    }
  }
  template <class T>
  __device__ T shfl_up(T value, unsigned distance) const {
    return shfl(value, thread_rank() - distance);
  }
  template <class T>
  __device__ T shfl_down(T value, unsigned distance) const {
    return shfl(value, thread_rank() + distance);
  }
  __device__ int any(int test) const { return __any_sync(lanes_, test); }
  __device__ int all(int test) const { return __all_sync(lanes_, test); }
  __device__ unsigned ballot(int test) const {
    return __reduce_or_sync(lanes_, test ? 1u << thread_rank() : 0u);
  }
  template <class T>
  __device__ unsigned match_any(T value) const {
    const unsigned alike = __match_any_sync(lanes_, value);
    return __reduce_or_sync(alike, 1u << thread_rank());
  }
  template <class T>
  __device__ unsigned match_all(T value, int& all_alike) const {
    __match_all_sync(lanes_, value, &all_alike);
    return ballot(all_alike);
  }

 private:
  unsigned groups_, group_;
};

struct grid_group {
  __device__ static unsigned long long num_blocks() {
    return 1ULL * gridDim.x * gridDim.y * gridDim.z;
  }
  __device__ static unsigned long long block_rank() {
    return blockIdx.x + gridDim.x * (blockIdx.y + 1ULL * gridDim.y * blockIdx.z);
  }
  __device__ static unsigned long long size() { return num_blocks() * thread_block::size(); }
  __device__ static unsigned long long num_threads() { return size(); }
  __device__ static unsigned long long thread_rank() {
    return block_rank() * thread_block::size() + __rank_in_block();
  }
  __device__ static bool is_valid() { return __is_cooperative(); }
  __device__ static dim3 block_index() { return thread_block::group_index(); }
  __device__ static dim3 dim_blocks() { return dim3(gridDim.x, gridDim.y, gridDim.z); }
  __device__ static dim3 group_dim() { return dim_blocks(); }
  __device__ static dim3 dim_threads() {
    return dim3(gridDim.x * blockDim.x, gridDim.y * blockDim.y, gridDim.z * blockDim.z);
  }
  __device__ static dim3 thread_index() {
    return dim3(blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
                blockIdx.z * blockDim.z + threadIdx.z);
  }
  __device__ static void sync() { __sync_grid(); }
  __device__ operator thread_group() const { return thread_group(0, size(), thread_rank(), true); }
};

__device__ inline thread_block this_thread_block() { return thread_block(); }
__device__ inline grid_group this_grid() { return {}; }
__device__ inline coalesced_group coalesced_threads() { return coalesced_group(__activemask()); }

template <unsigned width, class Parent>
__device__ thread_block_tile<width, Parent> tiled_partition(const Parent& parent) {
  return thread_block_tile<width, Parent>(parent.size(), parent.thread_rank());
}

// The last tile of these is smaller if the parent runs out.
__device__ inline coalesced_group tiled_partition(const thread_group& parent, unsigned width) {
  if (width == 0 || width > 32 || (width & (width - 1)) != 0) {
    __break_rule("prelude-tile-size");
  }
  const unsigned tile = parent.thread_rank() / width, first = tile * width;
  const unsigned rest = parent.lanes_ == 0 ? ~0u << first % 32 : __lanes_from(parent.lanes_, first);
  return coalesced_group(rest ^ __lanes_from(rest, min(width, parent.size() - first)),
                         (parent.size() + width - 1) / width, tile);
}

__device__ inline coalesced_group tiled_partition(const coalesced_group& parent, unsigned width) {
  return parent.size() <= width ? parent : tiled_partition((const thread_group&)parent, width);
}

__device__ inline thread_block_tile<1> this_thread() { return thread_block_tile<1>(1, 0); }

template <class Group, class Label>
__device__ coalesced_group labeled_partition(const Group& parent, Label label) {
  const unsigned lanes = __match_any_sync(parent.lanes_, label), leader = lanes & -lanes;
  const unsigned leaders = __reduce_or_sync(parent.lanes_, leader);
  return coalesced_group(lanes, __popc(leaders), __popc(leaders & (leader - 1)));
}

template <class Group>
__device__ coalesced_group binary_partition(const Group& parent, bool test) {
  return coalesced_group(__match_any_sync(parent.lanes_, (int)test), 2, test);
}

template <class Group>
__device__ auto thread_rank(const Group& group) {
  return group.thread_rank();
}
template <class Group>
__device__ auto group_size(const Group& group) {
  return group.size();
}

template <class Group>
__device__ void sync(const Group& group) {
  group.sync();
}

template <class Group, class Action, class... Arguments>
__device__ void invoke_one(const Group& group, Action action, Arguments... arguments) {
  if (group.thread_rank() == 0) action(arguments...);
}
template <class Group, class Action, class... Arguments>
__device__ auto invoke_one_broadcast(const Group& group, Action action, Arguments... arguments) {
  decltype(action(arguments...)) result = {};
  if (group.thread_rank() == 0) result = action(arguments...);
  return group.shfl(result, 0);
}
template <class Group>
__device__ void synchronize(const Group& group) {
  group.sync();
}

}  // namespace cooperative_groups
