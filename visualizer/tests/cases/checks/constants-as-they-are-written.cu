// Whether a constant was meant depends on how it is written, through macros and folding too.
// message: `COUNT` does not fit in `short`
// message: from -32768 to 32767. The upper bits are lost
// message: `-0.5` loses its fraction
#define COUNT 32769
#define PATTERN 0x8001
#define ALL_BUT(bit) ~(1 << (bit))
#define HALF 0.5

int main() {
  short count = COUNT;                 // expect-warning: constant-conversion
  short doubled = 20000 * 2;           // expect-warning: constant-conversion
  short wide = 0x18001;                // expect-warning: constant-conversion
  unsigned char high = ALL_BUT(8);     // expect-warning: constant-conversion
  int signed_fraction = -0.5;          // expect-warning: constant-conversion

  short pattern = PATTERN, shifted = 0x80 << 8, capital = 0X8001;
  unsigned char low = ALL_BUT(7), both = ~0x80 & ~1, trimmed = ~0x80 & 0xff;
  int named = HALF, worked_out = 1.5 - 1, cast = (double)0.5;
}
