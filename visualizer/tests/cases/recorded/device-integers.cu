// Integer and bit intrinsics, and the operators where C++ leaves the result open.
#include "sweep/operands.h"

__global__ void of_one(Table table) {
  const int i = operand<int>(int_edges, 0);
  const long long l = operand<long long>(long_edges, 0);
  BITS(i); BITS(l); BITS(__popc(i)); BITS(__clz(i)); BITS(__ffs(i)); BITS(__brev(i)); BITS(abs(i));
  BITS(__popcll(l)); BITS(__clzll(l)); BITS(__ffsll(l)); BITS(__brevll(l)); BITS(labs(l));
  BITS(llabs(l)); BITS(__builtin_popcount(i)); BITS(__builtin_popcountll(l));
  BITS(__builtin_ffs(i)); BITS(__builtin_clz(i | 1)); BITS(__builtin_clzll(l | 1));
}

__global__ void of_ints(Table table) {
  const int i = operand<int>(int_edges, 0);
  const int j = operand<int>(int_edges, 1);
  const int k = operand<int>(int_edges, 2);
  const unsigned u = i, v = j, w = k;
  BITS(i); BITS(j); BITS(k); BITS(__mulhi(i, j)); BITS(__mul24(i, j)); BITS(__hadd(i, j));
  BITS(__rhadd(i, j)); BITS(min(i, j)); BITS(max(i, j)); BITS(__umulhi(u, v)); BITS(__umul24(u, v));
  BITS(__uhadd(u, v)); BITS(__urhadd(u, v)); BITS(umin(u, v)); BITS(umax(u, v)); BITS(min(i, v));
  BITS(max(i, v)); BITS(__sad(i, j, w)); BITS(__dp4a(i, j, k)); BITS(__usad(u, v, w));
  BITS(__byte_perm(u, v, w)); BITS(__funnelshift_l(u, v, w)); BITS(__funnelshift_lc(u, v, w));
  BITS(__funnelshift_r(u, v, w)); BITS(__funnelshift_rc(u, v, w)); BITS(__dp4a(u, v, w));
  BITS(__dp2a_lo(u, v, w)); BITS(__dp2a_hi(u, v, w)); BITS(__dp2a_lo(i, j, k));
  BITS(__dp2a_hi(i, j, k));
  BITS(__dp4a(make_char4(i, j, k, i >> 8), make_char4(j, k, i, j >> 8), k));
  BITS(__dp4a(make_uchar4(i, j, k, i >> 8), make_uchar4(j, k, i, j >> 8), w));
  BITS(__fns(u, v % 32, k % 8)); BITS(__fns(u, v % 32, k % 33)); BITS(i << j); BITS(i >> j);
  BITS(u >> v); BITS(i + j); BITS(i * j); BITS(i / j); BITS(i % j); BITS(u / v); BITS(u % v);
}

__global__ void of_longs(Table table) {
  const long long l = operand<long long>(long_edges, 0);
  const long long m = operand<long long>(long_edges, 1);
  const unsigned long long p = l, q = m;
  BITS(l); BITS(m); BITS(__mul64hi(l, m)); BITS(llmin(l, m)); BITS(llmax(l, m)); BITS(min(l, m));
  BITS(max(l, m)); BITS(__umul64hi(p, q)); BITS(ullmin(p, q)); BITS(ullmax(p, q));
  BITS(l << (int)m); BITS(l >> (int)m); BITS(p >> (int)m); BITS(l * m); BITS(l / (m | !m));
  BITS(l % (m | !m)); BITS(p / (q | !q)); BITS(p % (q | !q));
}

int main(int argc, char**) {
  sweep_operands(of_one, 1, argc > 1);
  sweep_operands(of_ints, 2, argc > 1);
  sweep_operands(of_longs, 2, argc > 1);
}
