// The order in which cuRAND's host API gives its numbers. Many lanes take turns, each with a
// subsequence of its own, and a turn is one number, one pair of normals, or four of Philox's.
#pragma once

#include <cuda/routine.h>
#include <curand/distributions.h>

extern "native" {
// Lanes take turns from the one numbered `first`, and each gives `words` words a turn.
__host__ void __turn_xorwow(unsigned* out, __curand::Xorwow* lanes, unsigned width, unsigned first,
                            unsigned turns, unsigned words);
// Gives four words for each of `count` blocks.
__host__ void __encipher_philox(unsigned* out, unsigned long long key,
                                unsigned long long subsequence, unsigned long long block,
                                unsigned count);
}

namespace __curand {

constexpr int kRun = 4096;  // numbers that are drawn at a time

// Words that a native has made, which serve as a generator.
struct Tape {
  const unsigned* next;
};
inline unsigned bits(Tape* tape) { return *tape->next++; }

struct Start {
  Count seed = 0, offset = 0;
  bool legacy = false;  // the ordering
};

// How far a generator has come. It belongs to the generator's routines.
struct Progress {
  Start start;
  Count turns = 0;  // for Philox, numbers
  void* lanes = nullptr;

  __host__ void restart(const Start& anew) {
    free(lanes);
    *this = {anew};
  }
};

// What to draw. Each writes a turn's numbers, of which there are `kCount`.
struct Bits {
  using Value = unsigned;
  static constexpr int kCount = 1;
  template <class State>
  void operator()(State* state, Value* out) const {
    *out = bits(state);
  }
};
template <class Real>
struct Uniforms {
  using Value = Real;
  static constexpr int kCount = 1;
  template <class State>
  void operator()(State* state, Value* out) const {
    *out = uniform(state, Real());
  }
};
template <class Real>
struct Normals {
  using Value = Real;
  static constexpr int kCount = 2;
  template <class State>
  void operator()(State* state, Value* out) const {
    const auto pair = pair_of(state, kind, mean, deviation);
    out[0] = pair.x, out[1] = pair.y;
  }
  Kind kind;
  Real mean, deviation;
};

template <class Draw>
constexpr int kWordsInTurn = Draw::kCount * sizeof(typename Draw::Value) / sizeof(unsigned);

template <class Draw>
__host__ void play(const unsigned* words, const Draw& draw, typename Draw::Value* out, int count) {
  Tape tape{words};
  for (int i = 0; i < count; i += Draw::kCount) draw(&tape, out + i);
}
// The commonest draw is a loop so plain that the simulator runs many laps at once.
__host__ inline void play(const unsigned* words, Uniforms<float>, float* out, int count) {
  for (int i = 0; i < count; ++i) out[i] = to_uniform(words[i]);
}

template <class Draw>
__host__ void go_round(Mrg* lanes, Count width, Count first, const Draw& draw,
                       typename Draw::Value* out, int count) {
  for (int i = 0; i < count; i += Draw::kCount) draw(lanes + first++ % width, out + i);
}
template <class Draw>
__host__ void go_round(Xorwow* lanes, Count width, Count first, const Draw& draw,
                       typename Draw::Value* out, int count) {
  unsigned words[2 * kRun];
  __turn_xorwow(words, lanes, width, first % width, count / Draw::kCount, kWordsInTurn<Draw>);
  play(words, draw, out, count);
}

// A lane is seeded at its first turn. The offset counts turns, but skips a lane on by words.
template <class State, class Draw>
__host__ void take_turns(Progress& progress, Count width, const Draw& draw,
                         typename Draw::Value* out, Count count) {
  if (progress.lanes == nullptr) progress.lanes = malloc(width * sizeof(State));
  State* const lanes = (State*)progress.lanes;
  const Count first = progress.start.offset % width, rounds = progress.start.offset / width;
  const Count end = progress.turns + count / Draw::kCount;
  for (Count turn = progress.turns; turn < min(end, width); ++turn) {
    const Count lane = (first + turn) % width;
    start(lanes + lane, progress.start.seed, lane, rounds + (lane < first));
  }
  go_round(lanes, width, first + progress.turns, draw, out, count);
  progress.turns = end;
}

// A number's place says where Philox finds it, but for the 4 more words that a turn of doubles
// takes.
template <class Draw>
__host__ void count_through(Progress& progress, const Draw& draw, typename Draw::Value* out,
                            Count count) {
  constexpr Count kLanes = 65536;
  constexpr int kBlocks = sizeof *out / sizeof(unsigned);  // that a turn takes
  if (progress.lanes == nullptr) progress.lanes = calloc(kLanes, sizeof(Count));
  const Count place = progress.start.offset + progress.turns, skipped = place % 4;
  unsigned words[2 * (kRun + 8)];
  Count made = 0;
  for (Count turn = place / 4; made < skipped + count; ++turn, made += 4) {
    Count& turns_of_doubles = ((Count*)progress.lanes)[turn % kLanes];
    __encipher_philox(words + made * kBlocks, progress.start.seed, turn % kLanes,
                      turn / kLanes + turns_of_doubles, kBlocks);
    if (kBlocks == 2 && made + 4 <= skipped + count) ++turns_of_doubles;
  }
  typename Draw::Value values[kRun + 8];
  play(words, draw, values, made);
  memcpy(out, values + skipped, count * sizeof *out);
  progress.turns += count;
}

}  // namespace __curand
