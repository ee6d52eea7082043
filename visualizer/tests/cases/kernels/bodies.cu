struct Body {
  float3 position, velocity;
};
__global__ void move(Body* bodies, float dt, int n, int iterations) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  if (i >= n) return;
  for (int round = 0; round < iterations; round++) {
    bodies[i].velocity.x += dt * bodies[(i + 1) % n].position.x;  // expect: race
#ifndef FIXED
    bodies[i].position.x += dt * bodies[i].velocity.x;  // expect: race
#endif
  }
}
