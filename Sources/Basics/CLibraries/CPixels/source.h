#pragma once

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "pixels.h"

// Opens a separate stream at the start of the file, so that closing it leaves the caller's descriptor open.
static inline FILE *open_source(pixels_source source) {
  if (source.bytes) return fmemopen((void *)source.bytes, source.size, "rb");
  int copy = fcntl(source.descriptor, F_DUPFD_CLOEXEC, 0);
  if (copy < 0) return NULL;
  FILE *file = lseek(copy, 0, SEEK_SET) == 0 ? fdopen(copy, "rb") : NULL;
  if (!file) close(copy);
  return file;
}
