// cuRAND's three pseudorandom generators: how each is seeded, stepped and skipped ahead.
// Their members have the library's names, since programs print them.
#pragma once

extern "native" {
// Each moves its words on by count * 2^shift steps.
void __skip_xorwow(unsigned* words, unsigned long long count, int shift);
void __skip_mrg(unsigned* words, unsigned long long count, int shift);
void __report_unseeded(const unsigned* word);
}

// Normals come in pairs, and a state keeps the second. The flag says of which kind it is.
#define __CURAND_SPARES                      \
  int boxmuller_flag, boxmuller_flag_double; \
  float boxmuller_extra;                     \
  double boxmuller_extra_double;

// Marsaglia's xorshift, with a counter added.
typedef struct curandStateXORWOW {
  unsigned d, v[5];
  __CURAND_SPARES
} curandStateXORWOW_t, curandState_t, curandState;

// Salmon, Moraes, Dror and Shaw's: a counter, enciphered four words at a time.
typedef struct curandStatePhilox4_32_10 {
  uint4 ctr, output;
  uint2 key;
  unsigned STATE;  // how many words of the output are used
  __CURAND_SPARES
} curandStatePhilox4_32_10_t;

// L'Ecuyer's two recurrences, combined.
typedef struct curandStateMRG32k3a {
  unsigned s1[3], s2[3];
  __CURAND_SPARES
} curandStateMRG32k3a_t;

inline uint4 curand_Philox4x32_10(uint4 counter, uint2 key) {
  unsigned x = counter.x, y = counter.y, z = counter.z, w = counter.w, low = key.x, high = key.y;
  for (int round = 0; round < 10; ++round, low += 0x9E3779B9, high += 0xBB67AE85) {
    const unsigned long long first = 0xD2511F53ull * x, second = 0xCD9E8D57ull * z;
    x = (unsigned)(second >> 32) ^ y ^ low, y = (unsigned)second;
    z = (unsigned)(first >> 32) ^ w ^ high, w = (unsigned)first;
  }
  return {x, y, z, w};
}

namespace __curand {

using Count = unsigned long long;
using Xorwow = curandStateXORWOW;
using Philox = curandStatePhilox4_32_10;
using Mrg = curandStateMRG32k3a;

constexpr unsigned kWeyl = 362437;
constexpr int kXorwowSubsequence = 67;  // each has 2 to this power of numbers

// The native works on a copy, so that the state itself is written as a kernel would write it.
inline void jump(Xorwow* state, Count count, int shift) {
  if (count == 0) return;
  unsigned v[5] = {state->v[0], state->v[1], state->v[2], state->v[3], state->v[4]};
  __skip_xorwow(v, count, shift);
  for (int i = 0; i < 5; ++i) state->v[i] = v[i];
  if (shift == 0) state->d += kWeyl * (unsigned)count;
}

inline void start(Xorwow* state, Count seed, Count subsequence, Count offset) {
  const unsigned low = 1099087573u * ((unsigned)seed ^ 0xaad26b49u);
  const unsigned high = 2591861531u * ((unsigned)(seed >> 32) ^ 0xf7dcefddu);
  unsigned v[5] = {123456789 + low, 362436069 ^ low, 521288629 + high, 88675123 ^ high,
                   5783321 + low};
  if (subsequence != 0) __skip_xorwow(v, subsequence, kXorwowSubsequence);
  if (offset != 0) __skip_xorwow(v, offset, 0);
  *state = {6615241 + low + high + kWeyl * (unsigned)offset, {v[0], v[1], v[2], v[3], v[4]}};
}

inline unsigned bits(Xorwow* state) {
  const unsigned oldest = state->v[0], t = oldest ^ (oldest >> 2);
  const unsigned a = state->v[1], b = state->v[2], c = state->v[3], newest = state->v[4];
  const unsigned next = newest ^ (newest << 4) ^ t ^ (t << 1);
  if (next == 0 && (oldest | a | b | c) == 0) return __report_unseeded(state->v), state->d += kWeyl;
  state->v[0] = a, state->v[1] = b, state->v[2] = c, state->v[3] = newest, state->v[4] = next;
  return next + (state->d += kWeyl);
}

// Its counter has 128 bits, of which the high half numbers the subsequence.
inline void count_on(Philox* state, Count blocks, Count subsequences) {
  const uint4 before = state->ctr;
  const Count low = ((Count)before.y << 32 | before.x) + blocks;
  const Count high = ((Count)before.w << 32 | before.z) + subsequences + (low < blocks);
  state->ctr = {(unsigned)low, (unsigned)(low >> 32), (unsigned)high, (unsigned)(high >> 32)};
  state->output = curand_Philox4x32_10(state->ctr, state->key);
}

inline void jump(Philox* state, Count count) {
  const unsigned used = state->STATE + count % 4;
  state->STATE = used % 4;
  count_on(state, count / 4 + used / 4, 0);
}

inline void start(Philox* state, Count seed, Count subsequence, Count offset) {
  *state = {{}, {}, {(unsigned)seed, (unsigned)(seed >> 32)}, (unsigned)(offset % 4)};
  count_on(state, offset / 4, subsequence);
}

inline unsigned bits(Philox* state) {
  const unsigned used = state->STATE, word = ((const unsigned*)&state->output)[used % 4];
  if (word == 0 && (state->output.x | state->output.y | state->output.z | state->output.w) == 0)
    __report_unseeded(&state->output.x);
  state->STATE = (used + 1) % 4;
  if (used == 3) count_on(state, 1, 0);
  return word;
}

constexpr Count kFirstModulus = 4294967087, kSecondModulus = 4294944443;
constexpr int kMrgSubsequence = 76, kMrgSequence = 127;

inline void jump(Mrg* state, Count count, int shift) {
  if (count == 0) return;
  unsigned s[6] = {state->s1[0], state->s1[1], state->s1[2],
                   state->s2[0], state->s2[1], state->s2[2]};
  __skip_mrg(s, count, shift);
  for (int i = 0; i < 3; ++i) state->s1[i] = s[i], state->s2[i] = s[3 + i];
}

inline void start(Mrg* state, Count seed, Count subsequence, Count offset) {
  const Count even = 12345ull * (seed == 0 ? 1 : (unsigned)seed ^ 0x55555555u);
  const Count odd = 12345ull * (seed == 0 ? 1 : (unsigned)(seed >> 32) ^ 0xAAAAAAAAu);
  const unsigned a = even % kFirstModulus, b = odd % kFirstModulus;
  const unsigned c = odd % kSecondModulus, d = even % kSecondModulus;
  *state = {{a, b, a}, {c, d, c}};
  jump(state, subsequence, kMrgSubsequence);
  jump(state, offset, 0);
}

// From 1 to the first modulus.
inline double residue(Mrg* state) {
  unsigned *x = state->s1, *y = state->s2;
  const Count p = (1403580ull * x[1] + 810728ull * (kFirstModulus - x[0])) % kFirstModulus;
  const Count q = (527612ull * y[2] + 1370589ull * (kSecondModulus - y[0])) % kSecondModulus;
  if (p == 0 && (x[1] | x[2]) == 0) return __report_unseeded(x), kFirstModulus;
  x[0] = x[1], x[1] = x[2], x[2] = p;
  y[0] = y[1], y[1] = y[2], y[2] = q;
  return p > q ? p - q : p + kFirstModulus - q;
}

inline unsigned bits(Mrg* state) {
  return (unsigned)fmin(residue(state) * 1.000000048662, 4294967295.0);
}

}  // namespace __curand
