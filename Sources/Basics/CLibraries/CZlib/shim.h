// zlib's initialisers are macros, which Swift does not import.
#pragma once

#include <zlib.h>

// Adding 16 to the window size selects the gzip wrapper; 8 is zlib's default memory level.
static inline int shim_start_gzip(z_stream *stream, int level) {
  return deflateInit2(stream, level, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY);
}

static inline int shim_start_gunzip(z_stream *stream) { return inflateInit2(stream, MAX_WBITS + 16); }
