// Arithmetic on float3 and its kin, under the names that NVIDIA's samples give it.
#pragma once

#define __EITHER __host__ __device__ inline

// Each of these applies a macro to every component.
#define __EACH2(f, ...) f(x, __VA_ARGS__), f(y, __VA_ARGS__)
#define __EACH3(f, ...) __EACH2(f, __VA_ARGS__), f(z, __VA_ARGS__)
#define __EACH4(f, ...) __EACH3(f, __VA_ARGS__), f(w, __VA_ARGS__)
#define __BOTH(c, op) a.c op b.c
#define __SAME(c, value) value
#define __CAST(c, T) (T) a.c
#define __CALL1(c, name) name(a.c)
#define __CALL2(c, name) name(a.c, b.c)

#define __VECTOR_OPERATOR(V, T, each, op)                         \
  __EITHER V operator op(V a, V b) { return {each(__BOTH, op)}; } \
  __EITHER V operator op(V a, T b) { return a op make_##V(b); }   \
  __EITHER V operator op(T a, V b) { return make_##V(a) op b; }   \
  __EITHER void operator op## = (V & a, V b) { a = a op b; }      \
  __EITHER void operator op## = (V & a, T b) { a = a op b; }

#define __VECTOR_MATH(V, T, each, least, most)                                             \
  __EITHER V make_##V(T value) { return {each(__SAME, value)}; }                           \
  __VECTOR_OPERATOR(V, T, each, +)                                                         \
  __VECTOR_OPERATOR(V, T, each, -)                                                         \
  __VECTOR_OPERATOR(V, T, each, *)                                                         \
  __EITHER V least(V a, V b) { return {each(__CALL2, least)}; }                            \
  __EITHER V most(V a, V b) { return {each(__CALL2, most)}; }                              \
  __EITHER V clamp(V a, V low, V high) { return most(low, least(a, high)); }               \
  __EITHER V clamp(V a, T low, T high) { return clamp(a, make_##V(low), make_##V(high)); } \
  __EITHER T dot(V a, V b) {                                                               \
    T sum = 0;                                                                             \
    for (const T product : {each(__BOTH, *)}) sum += product;                              \
    return sum;                                                                            \
  }

#define __VECTORS_OF(n)                                                                   \
  __VECTOR_MATH(int##n, int, __EACH##n, min, max)                                         \
  __VECTOR_MATH(uint##n, uint, __EACH##n, min, max)                                       \
  __VECTOR_MATH(float##n, float, __EACH##n, fminf, fmaxf)                                 \
  __VECTOR_OPERATOR(float##n, float, __EACH##n, /)                                        \
  __EITHER int##n make_int##n(float##n a) { return {__EACH##n(__CAST, int)}; }            \
  __EITHER int##n make_int##n(uint##n a) { return {__EACH##n(__CAST, int)}; }             \
  __EITHER uint##n make_uint##n(int##n a) { return {__EACH##n(__CAST, uint)}; }           \
  __EITHER float##n make_float##n(int##n a) { return {__EACH##n(__CAST, float)}; }        \
  __EITHER float##n make_float##n(uint##n a) { return {__EACH##n(__CAST, float)}; }       \
  __EITHER int##n operator-(int##n a) { return {__EACH##n(__CALL1, -)}; }                 \
  __EITHER float##n operator-(float##n a) { return {__EACH##n(__CALL1, -)}; }             \
  __EITHER int##n abs(int##n a) { return {__EACH##n(__CALL1, abs)}; }                     \
  __EITHER float##n fabs(float##n a) { return {__EACH##n(__CALL1, fabsf)}; }              \
  __EITHER float##n floorf(float##n a) { return {__EACH##n(__CALL1, floorf)}; }           \
  __EITHER float##n fracf(float##n a) { return a - floorf(a); }                           \
  __EITHER float##n fmodf(float##n a, float##n b) { return {__EACH##n(__CALL2, fmodf)}; } \
  __EITHER float##n lerp(float##n a, float##n b, float t) { return a + t * (b - a); }     \
  __EITHER float length(float##n a) { return sqrtf(dot(a, a)); }                          \
  __EITHER float##n normalize(float##n a) { return a * rsqrtf(dot(a, a)); }

__VECTORS_OF(2)
__VECTORS_OF(3)
__VECTORS_OF(4)

__EITHER float2 make_float2(float3 a) { return {a.x, a.y}; }
__EITHER float3 make_float3(float2 a, float z = 0) { return {a.x, a.y, z}; }
__EITHER float3 make_float3(float4 a) { return {a.x, a.y, a.z}; }
__EITHER float4 make_float4(float3 a, float w = 0) { return {a.x, a.y, a.z, w}; }

__EITHER int clamp(int a, int low, int high) { return max(low, min(a, high)); }
__EITHER uint clamp(uint a, uint low, uint high) { return max(low, min(a, high)); }
__EITHER float clamp(float a, float low, float high) { return fmaxf(low, fminf(a, high)); }
__EITHER float fracf(float a) { return a - floorf(a); }
__EITHER float lerp(float a, float b, float t) { return a + t * (b - a); }
__EITHER float smoothstep(float from, float to, float a) {
  const float t = clamp((a - from) / (to - from), 0.0f, 1.0f);
  return t * t * (3 - 2 * t);
}

__EITHER float3 cross(float3 a, float3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
__EITHER float3 reflect(float3 ray, float3 normal) { return ray - 2 * normal * dot(normal, ray); }
