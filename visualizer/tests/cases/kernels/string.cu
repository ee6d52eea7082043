__global__ void count_spaces(const char* s, int* count) { for (int i = 0; s[i] != '\0'; i++) *count += s[i] == ' '; }
