// Every libc has memmem, but glibc declares it only under _GNU_SOURCE, so Swift's Glibc module lacks it.
#include <stddef.h>

void *memmem(const void *haystack, size_t haystack_size, const void *needle, size_t needle_size);
