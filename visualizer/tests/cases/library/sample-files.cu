#include <helper_functions.h>
#include <sys/stat.h>
#include <unistd.h>

int main() {
  const float grey[6] = {0, 0.2f, 0.4f, 0.6f, 0.8f, 1};
  mkdir("data", 0755);
  sdkSavePGM("data/grey.pgm", grey, 3, 2);
  char* path = sdkFindFilePath("grey.pgm", "program");
  struct stat about;
  stat(path, &about);
  unsigned char* bytes = nullptr;
  unsigned width, height;
  sdkLoadPGM(path, &bytes, &width, &height);
  printf("%s: %ld bytes, %u x %u, %d %d\n", path, about.st_size, width, height, bytes[1], bytes[5]);

  FILE* file = fopen("colour.ppm", "wb");
  fputs("P6\n# a comment\n2 1\n255\nabcdef", file);
  fclose(file);
  unsigned char* pixels = nullptr;
  sdkLoadPPM4("colour.ppm", &pixels, &width, &height);
  printf("%s %s\n", pixels, pixels + 4);
  printf("%d %d %d\n", sdkLoadPGM("colour.ppm", &bytes, &width, &height),
         sdkFindFilePath("none.pgm", "program") == nullptr, access("none.pgm", R_OK));
  free(path);
  free(bytes);
  free(pixels);
}
// out: data/grey.pgm: 17 bytes, 3 x 2, 51 255
// out: abc def
// out: 0 1 -1
