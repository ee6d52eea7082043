// The order in which cuRAND's host API gives its numbers. Many lanes take turns, each with a
// subsequence of its own, and a turn is one number, one pair of normals, or four of Philox's.
#pragma once

#include <cuda/routine.h>
#include <curand/distributions.h>

namespace __curand {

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
  for (Count turn = progress.turns; turn < end; ++turn, out += Draw::kCount)
    draw(lanes + (first + turn) % width, out);
  progress.turns = end;
}

// A number's place says where Philox finds it, but for the 4 more words that a turn of doubles
// takes.
template <class Draw>
__host__ void count_through(Progress& progress, const Draw& draw, typename Draw::Value* out,
                            Count count) {
  constexpr Count kLanes = 65536;
  if (progress.lanes == nullptr) progress.lanes = calloc(kLanes, sizeof(Count));
  for (Count done = 0; done < count;) {
    const Count place = progress.start.offset + progress.turns + done, turn = place / 4;
    Count& turns_of_doubles = ((Count*)progress.lanes)[turn % kLanes];
    Philox state;
    start(&state, progress.start.seed, turn % kLanes, 4 * (turn / kLanes + turns_of_doubles));
    typename Draw::Value four[4];
    for (int i = 0; i < 4; i += Draw::kCount) draw(&state, four + i);
    Count taken = place % 4;
    while (taken < 4 && done < count) out[done++] = four[taken++];
    if (taken == 4 && sizeof four[0] == sizeof(double)) ++turns_of_doubles;
  }
  progress.turns += count;
}

}  // namespace __curand
