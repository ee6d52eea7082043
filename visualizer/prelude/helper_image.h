// The samples' helpers for files: lists of numbers, and images in binary PGM and PPM.
#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

// Looks in the working folder, and in `data/`.
__host__ inline char* sdkFindFilePath(const char* name, const char* executable) {
  for (const char* folder : {"", "data/"}) {
    const std::string path = folder + std::string(name);
    if (FILE* file = fopen(path.c_str(), "rb")) return fclose(file), strdup(path.c_str());
  }
  return nullptr;
}

// A reader allocates only if it is given no memory.
template <class T, class Source, class Convert>
__host__ void sdkDeliver(const std::vector<Source>& values, T** data, Convert convert) {
  if (*data == nullptr) *data = (T*)malloc(values.size() * sizeof(T));
  std::transform(values.begin(), values.end(), *data, convert);
}

template <class T>
__host__ bool sdkReadFile(const char* name, T** data, unsigned* count, bool verbose) {
  FILE* file = fopen(name, "r");
  if (file == nullptr) return false;
  std::vector<double> values;
  for (double value; fscanf(file, "%lf", &value) == 1;) values.push_back(value);
  fclose(file);
  if (*data != nullptr && *count != values.size()) return false;
  *count = values.size();
  sdkDeliver(values, data, [](double value) { return (T)value; });
  return true;
}

template <class T, class Tolerance>
__host__ bool sdkWriteFile(const char* name, const T* data, unsigned count, Tolerance epsilon,
                           bool verbose, bool append = false) {
  FILE* file = fopen(name, append ? "a" : "w");
  if (file == nullptr) return false;
  fprintf(file, "# %g\n", (double)epsilon);
  for (unsigned index = 0; index < count; ++index) fprintf(file, "%g ", (double)data[index]);
  fputc('\n', file);
  return fclose(file) == 0;
}

// Empty unless the file is a whole image with so many channels.
__host__ inline std::vector<unsigned char> sdkReadImage(const char* name, unsigned channels,
                                                        unsigned* width, unsigned* height) {
  FILE* file = fopen(name, "rb");
  if (file == nullptr) return {};
  bool valid = fgetc(file) == 'P' && fgetc(file) == (channels == 1 ? '5' : '6');
  unsigned brightest;
  for (unsigned* field : {width, height, &brightest}) {
    char comment[256];
    while (fscanf(file, " #%255[^\n]", comment) == 1) continue;
    valid = valid && fscanf(file, "%u", field) == 1;
  }
  fgetc(file);
  std::vector<unsigned char> bytes(valid ? (size_t)*width * *height * channels : 0);
  if (fread(bytes.data(), 1, bytes.size(), file) != bytes.size()) bytes.clear();
  fclose(file);
  return bytes;
}

__host__ inline bool sdkWriteImage(const char* name, unsigned channels, unsigned width,
                                   unsigned height, const std::vector<unsigned char>& bytes) {
  FILE* file = fopen(name, "wb");
  if (file == nullptr) return false;
  fprintf(file, "P%d\n%u\n%u\n255\n", channels == 1 ? 5 : 6, width, height);
  fwrite(bytes.data(), 1, bytes.size(), file);
  return fclose(file) == 0;
}

// A `float` runs from 0 to 1.
template <class T>
__host__ bool sdkLoadPGM(const char* name, T** data, unsigned* width, unsigned* height) {
  const std::vector<unsigned char> bytes = sdkReadImage(name, 1, width, height);
  if (bytes.empty()) return false;
  sdkDeliver(bytes, data, [](T byte) { return (T)(sizeof(T) == 1 ? byte : byte / 255.0f); });
  return true;
}

template <class T>
__host__ bool sdkSavePGM(const char* name, const T* data, unsigned width, unsigned height) {
  std::vector<unsigned char> bytes((size_t)width * height);
  for (size_t index = 0; index < bytes.size(); ++index)
    bytes[index] = (unsigned char)(sizeof(T) == 1 ? data[index] : data[index] * 255.0f);
  return sdkWriteImage(name, 1, width, height, bytes);
}

// Each pixel gets a fourth byte.
template <class T>
__host__ bool sdkLoadPPM4(const char* name, T** data, unsigned* width, unsigned* height) {
  const std::vector<unsigned char> bytes = sdkReadImage(name, 3, width, height);
  if (bytes.empty()) return false;
  *data = (T*)calloc(bytes.size() / 3 * 4, sizeof(T));
  for (size_t index = 0; index < bytes.size(); ++index) (*data)[index + index / 3] = bytes[index];
  return true;
}
__host__ inline bool sdkLoadPPM4ub(const char* name, unsigned char** data, unsigned* width,
                                   unsigned* height) {
  return sdkLoadPPM4(name, data, width, height);
}

__host__ inline bool sdkSavePPM4ub(const char* name, const unsigned char* data, unsigned width,
                                   unsigned height) {
  std::vector<unsigned char> bytes((size_t)width * height * 3);
  for (size_t index = 0; index < bytes.size(); ++index) bytes[index] = data[index + index / 3];
  return sdkWriteImage(name, 3, width, height, bytes);
}
