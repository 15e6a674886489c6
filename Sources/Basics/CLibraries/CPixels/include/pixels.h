// libpng and libjpeg report errors with longjmp, which must not cross a Swift frame. These calls contain it.
// Every row is 8-bit RGBA with straight alpha, in the file's own colour space.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// What a file's header says about its pixels.
typedef struct {
  uint32_t width, height;
  bool is_grey;
  // Print colours are converted to RGB, so the file's profile does not describe the rows.
  bool is_cmyk;
  bool is_interlaced;
  // Whether the file has 16 bits for each channel.
  bool is_deep;
} pixels_header;

// The input of a decoder: a file in memory, which must outlive the decoder, or an open file when `bytes` is NULL.
typedef struct {
  int descriptor;
  const uint8_t *bytes;
  size_t size;
} pixels_source;

// The decoders read a duplicate of a descriptor from its start. Opening gives NULL for a damaged header.
// After a failed read, a decoder can only be closed.

typedef struct pixels_png pixels_png;
// With `keeps_depth`, the rows of a deep file have 16 bits for each channel, the high byte first.
pixels_png *pixels_png_open(pixels_source source, bool keeps_depth, pixels_header *header);
// Decodes `count` rows from row `first` on. A plain file is read in order; an interlaced one gives one band for each
// opening, because its passes run through the whole file.
bool pixels_png_read(pixels_png *decoder, uint8_t *rows, uint32_t first, uint32_t count);
void pixels_png_close(pixels_png *decoder);

typedef struct pixels_jpeg pixels_jpeg;
pixels_jpeg *pixels_jpeg_open(pixels_source source, long memory_limit, pixels_header *header);
bool pixels_jpeg_read(pixels_jpeg *decoder, uint8_t *row);
void pixels_jpeg_close(pixels_jpeg *decoder);

// The encoders give bytes that the caller frees, or NULL.
uint8_t *pixels_png_encode(const uint8_t *rgba, uint32_t width, uint32_t height, bool is_grey, size_t *size);
uint8_t *pixels_jpeg_encode(const uint8_t *rgba, uint32_t width, uint32_t height, bool is_grey, size_t *size);
// `bits` has rows of one bit for each pixel, padded to whole bytes. Set bits are drawn in `rgb`; the rest are clear.
uint8_t *pixels_png_encode_mask(const uint8_t *bits, uint32_t width, uint32_t height, uint32_t rgb, size_t *size);

// Sets the bit of each pixel in which a channel differs by more than `tolerance` 255ths. Two clear pixels are the same,
// whatever colours they hide.
void pixels_compare(const uint8_t *left, const uint8_t *right, uint32_t count, bool is_deep, uint32_t tolerance,
                    uint8_t *bits);

// Narrows a row to `narrow` pixels, at most `width`: each is the sum of what it covers, premultiplied, with weights
// that add up to `width`.
void pixels_narrow(const uint8_t *row, uint32_t width, uint64_t *sums, uint32_t narrow);
// Adds `sums` times `weight` to `totals`, for `count` pixels.
void pixels_add(uint64_t *totals, const uint64_t *sums, uint64_t weight, uint32_t count);
// Turns totals whose weights add up to `area` into a row, and zeroes them.
void pixels_average(uint64_t *totals, uint64_t area, uint8_t *row, uint32_t count);

// What libheif's functions return. They are found by name when first needed, so its own header is not used.
typedef struct {
  int code;
  int subcode;
  const char *message;
} pixels_heif_error;
