// libpng and libjpeg report errors with longjmp, which must not cross a Swift frame. These calls contain it.
// Every row is 8-bit RGBA with straight alpha, in the file's own colour space.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
  uint32_t width, height;
  bool is_grey;
  // Print colours are converted to RGB, so the file's profile does not describe the rows.
  bool is_cmyk;
  bool is_interlaced;
} pixels_header;

// The decoders read a duplicate of the descriptor from its start. Opening gives NULL for a damaged header.
// After a failed read, a decoder can only be closed.

typedef struct pixels_png pixels_png;
pixels_png *pixels_png_open(int descriptor, pixels_header *header);
// Decodes `count` rows from row `first` on. A plain file is read in order; an interlaced one gives one band for each
// opening, because its passes run through the whole file.
bool pixels_png_read(pixels_png *decoder, uint8_t *rows, uint32_t first, uint32_t count);
void pixels_png_close(pixels_png *decoder);

typedef struct pixels_jpeg pixels_jpeg;
pixels_jpeg *pixels_jpeg_open(int descriptor, long memory_limit, pixels_header *header);
bool pixels_jpeg_read(pixels_jpeg *decoder, uint8_t *row);
void pixels_jpeg_close(pixels_jpeg *decoder);

// The encoders give bytes that the caller frees, or NULL.
uint8_t *pixels_png_encode(const uint8_t *rgba, uint32_t width, uint32_t height, bool is_grey, size_t *size);
uint8_t *pixels_jpeg_encode(const uint8_t *rgba, uint32_t width, uint32_t height, bool is_grey, size_t *size);

// Narrows a row to `narrow` pixels, at most `width`: each is the sum of what it covers, premultiplied, with weights
// that add up to `width`.
void pixels_narrow(const uint8_t *row, uint32_t width, uint64_t *sums, uint32_t narrow);
// totals += sums × weight, for `count` pixels.
void pixels_add(uint64_t *totals, const uint64_t *sums, uint64_t weight, uint32_t count);
// Turns totals whose weights add up to `area` into a row, and zeroes them.
void pixels_average(uint64_t *totals, uint64_t area, uint8_t *row, uint32_t count);
