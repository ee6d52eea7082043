struct __attribute__((packed)) Record { char tag; int value; };
__global__ void clear(Record* record) { record->value = 0; }  // expect: unsupported
int main() {}
// message: the members of a packed struct in device code
