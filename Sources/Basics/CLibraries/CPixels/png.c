#include <png.h>
#include <stdlib.h>

#include "pixels.h"
#include "source.h"

struct pixels_png {
  FILE *file;
  png_structp png;
  png_infop info;
  int passes;
};

static void fail(png_structp png, png_const_charp message) {
  (void)message;
  png_longjmp(png, 1);
}

static void stay_quiet(png_structp png, png_const_charp message) {
  (void)png;
  (void)message;
}

static bool start(pixels_png *decoder, bool keeps_depth, pixels_header *header) {
  png_structp png = decoder->png;
  if (setjmp(png_jmpbuf(png))) return false;
  png_init_io(png, decoder->file);
  // Passes over every chunk that does not hold pixels, so that none can inflate to fill memory.
  png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
#ifdef PNG_IGNORE_ADLER32
  // Each chunk's own checksum finds damage already. zlib's second one would be an eighth of the time.
  png_set_option(png, PNG_IGNORE_ADLER32, PNG_OPTION_ON);
#endif
  png_read_info(png, decoder->info);
  *header = (pixels_header){
      .width = png_get_image_width(png, decoder->info),
      .height = png_get_image_height(png, decoder->info),
      .is_grey = !(png_get_color_type(png, decoder->info) & PNG_COLOR_MASK_COLOR),
      .is_interlaced = png_get_interlace_type(png, decoder->info) != PNG_INTERLACE_NONE,
      .is_deep = png_get_bit_depth(png, decoder->info) == 16,
  };
  bool stays_deep = keeps_depth && header->is_deep;
  png_set_expand(png);
  if (!stays_deep) png_set_scale_16(png);
  png_set_gray_to_rgb(png);
  png_set_add_alpha(png, 0xFFFF, PNG_FILLER_AFTER);
  decoder->passes = png_set_interlace_handling(png);
  png_read_update_info(png, decoder->info);
  return png_get_rowbytes(png, decoder->info) == (size_t)header->width * (stays_deep ? 8 : 4);
}

pixels_png *pixels_png_open(pixels_source source, bool keeps_depth, pixels_header *header) {
  pixels_png *decoder = calloc(1, sizeof *decoder);
  if (!decoder) return NULL;
  decoder->file = open_source(source);
  decoder->png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, fail, stay_quiet);
  decoder->info = png_create_info_struct(decoder->png);
  if (decoder->file && decoder->info && start(decoder, keeps_depth, header)) return decoder;
  pixels_png_close(decoder);
  return NULL;
}

bool pixels_png_read(pixels_png *decoder, uint8_t *rows, uint32_t first, uint32_t count) {
  png_structp png = decoder->png;
  if (setjmp(png_jmpbuf(png))) return false;
  size_t stride = png_get_rowbytes(png, decoder->info);
  for (int pass = 0; pass < decoder->passes; pass++) {
    // Every pass of an interlaced file starts at the top, and all but the last must be read to the bottom.
    uint32_t begin = decoder->passes > 1 ? 0 : first;
    uint32_t end = pass + 1 < decoder->passes ? png_get_image_height(png, decoder->info) : first + count;
    for (uint32_t y = begin; y < end; y++) {
      bool is_wanted = y >= first && y - first < count;
      png_read_row(png, is_wanted ? rows + (y - first) * stride : NULL, NULL);
    }
  }
  return true;
}

void pixels_png_close(pixels_png *decoder) {
  png_destroy_read_struct(&decoder->png, &decoder->info, NULL);
  if (decoder->file) fclose(decoder->file);
  free(decoder);
}

// What an encoder is to write.
typedef struct {
  const uint8_t *pixels;
  uint32_t width, height;
  bool is_grey;
  // The colour of a mask.
  uint32_t rgb;
  // Room for one row of RGBA.
  uint8_t *row;
} picture;

static bool write_rows(png_structp png, png_infop info, const picture *image) {
  if (setjmp(png_jmpbuf(png))) return false;
  const uint8_t *rgba = image->pixels;
  uint32_t width = image->width;
  uint32_t height = image->height;
  bool is_grey = image->is_grey;
  bool has_alpha = false;
  for (size_t pixel = 0; pixel < (size_t)width * height && !has_alpha; pixel++) has_alpha = rgba[pixel * 4 + 3] != 0xFF;
  int type = (is_grey ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB) | (has_alpha ? PNG_COLOR_MASK_ALPHA : 0);
  png_set_IHDR(png, info, width, height, 8, type, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
  // In a user interface most rows repeat the one above. Trying every filter, and zlib's slower levels, gain little.
  png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
  png_set_compression_level(png, 3);
  png_write_info(png, info);
  for (uint32_t y = 0; y < height; y++) {
    uint8_t *next = image->row;
    for (uint32_t x = 0; x < width; x++, rgba += 4) {
      *next++ = rgba[0];
      if (!is_grey) *next++ = rgba[1];
      if (!is_grey) *next++ = rgba[2];
      if (has_alpha) *next++ = rgba[3];
    }
    png_write_row(png, image->row);
  }
  png_write_end(png, NULL);
  return true;
}

static bool write_mask(png_structp png, png_infop info, const picture *mask) {
  if (setjmp(png_jmpbuf(png))) return false;
  png_color colours[] = {{0, 0, 0}, {mask->rgb >> 16, mask->rgb >> 8 & 0xFF, mask->rgb & 0xFF}};
  png_byte clear = 0;
  png_set_IHDR(png, info, mask->width, mask->height, 1, PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
  png_set_PLTE(png, info, colours, 2);
  png_set_tRNS(png, info, &clear, 1, NULL);
  png_set_compression_level(png, 1);
  png_write_info(png, info);
  for (size_t y = 0; y < mask->height; y++) png_write_row(png, mask->pixels + y * ((mask->width + 7) / 8));
  png_write_end(png, NULL);
  return true;
}

static uint8_t *encode(picture image, bool (*write)(png_structp, png_infop, const picture *), size_t *size) {
  char *bytes = NULL;
  FILE *file = open_memstream(&bytes, size);
  if (!file) return NULL;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, fail, stay_quiet);
  png_infop info = png_create_info_struct(png);
  png_init_io(png, file);
  image.row = malloc((size_t)image.width * 4);
  bool is_written = info && image.row && write(png, info, &image);
  free(image.row);
  png_destroy_write_struct(&png, &info);
  if (fclose(file) == 0 && is_written) return (uint8_t *)bytes;
  free(bytes);
  return NULL;
}

uint8_t *pixels_png_encode(const uint8_t *rgba, uint32_t width, uint32_t height, bool is_grey, size_t *size) {
  return encode((picture){.pixels = rgba, .width = width, .height = height, .is_grey = is_grey}, write_rows, size);
}

uint8_t *pixels_png_encode_mask(const uint8_t *bits, uint32_t width, uint32_t height, uint32_t rgb, size_t *size) {
  return encode((picture){.pixels = bits, .width = width, .height = height, .rgb = rgb}, write_mask, size);
}
