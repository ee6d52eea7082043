// message: `->` needs a pointer, and this is `float2`
// message: Use `.` to reach a member of an object.
__global__ void clear(float2 point) { point->x = 0; }  // expect: compile-error

int main() {}
