#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

// jpeglib.h needs stdio.h before it.
#include <jpeglib.h>
#include <jerror.h>

#include "pixels.h"
#include "source.h"

// Encoders write about ten scans. Each costs a pass over the whole image, however few bytes it has.
enum { MOST_SCANS = 100 };
// This is the lowest quality at which small text shows no ringing.
enum { QUALITY = 85 };

typedef struct {
  struct jpeg_error_mgr library;
  jmp_buf escape;
} errors;

struct pixels_jpeg {
  struct jpeg_decompress_struct jpeg;
  struct jpeg_progress_mgr progress;
  errors errors;
  FILE *file;
  bool is_started;
};

static void fail(j_common_ptr jpeg) { longjmp(((errors *)jpeg->err)->escape, 1); }

// libjpeg only warns of missing or garbled data, and makes up grey pixels in its place.
static void fail_on_lost_data(j_common_ptr jpeg, int level) {
  int code = jpeg->err->msg_code;
  if (level < 0 && (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE)) fail(jpeg);
}

static void limit_scans(j_common_ptr jpeg) {
  if (((j_decompress_ptr)jpeg)->input_scan_number > MOST_SCANS) fail(jpeg);
}

static struct jpeg_error_mgr *prepare(errors *errors) {
  jpeg_std_error(&errors->library);
  errors->library.error_exit = fail;
  errors->library.emit_message = fail_on_lost_data;
  return &errors->library;
}

static bool start(pixels_jpeg *decoder, long memory_limit, pixels_header *header) {
  j_decompress_ptr jpeg = &decoder->jpeg;
  jpeg->err = prepare(&decoder->errors);
  if (setjmp(decoder->errors.escape)) return false;
  jpeg_create_decompress(jpeg);
  jpeg->mem->max_memory_to_use = memory_limit;
  decoder->progress.progress_monitor = limit_scans;
  jpeg->progress = &decoder->progress;
  jpeg_stdio_src(jpeg, decoder->file);
  jpeg_read_header(jpeg, TRUE);
  *header = (pixels_header){
      .width = jpeg->image_width,
      .height = jpeg->image_height,
      .is_grey = jpeg->out_color_space == JCS_GRAYSCALE,
      .is_cmyk = jpeg->out_color_space == JCS_CMYK,
  };
  if (!header->is_cmyk) jpeg->out_color_space = JCS_EXT_RGBA;
  return true;
}

pixels_jpeg *pixels_jpeg_open(pixels_source source, long memory_limit, pixels_header *header) {
  pixels_jpeg *decoder = calloc(1, sizeof *decoder);
  if (!decoder) return NULL;
  decoder->file = open_source(source);
  if (decoder->file && start(decoder, memory_limit, header)) return decoder;
  pixels_jpeg_close(decoder);
  return NULL;
}

// Like browsers, this takes the inks to be stored inverted, as Adobe's programs store them.
static void convert_cmyk(uint8_t *pixel, uint32_t count) {
  for (; count > 0; count--, pixel += 4) {
    for (int channel = 0; channel < 3; channel++) pixel[channel] = (uint8_t)(pixel[channel] * pixel[3] / 0xFF);
    pixel[3] = 0xFF;
  }
}

bool pixels_jpeg_read(pixels_jpeg *decoder, uint8_t *row) {
  j_decompress_ptr jpeg = &decoder->jpeg;
  if (setjmp(decoder->errors.escape)) return false;
  // This waits until the first read because a progressive file is decoded whole here, and the caller checks its size
  // first.
  if (!decoder->is_started) jpeg_start_decompress(jpeg);
  decoder->is_started = true;
  if (jpeg_read_scanlines(jpeg, &row, 1) != 1) return false;
  if (jpeg->out_color_space == JCS_CMYK) convert_cmyk(row, jpeg->output_width);
  return true;
}

void pixels_jpeg_close(pixels_jpeg *decoder) {
  jpeg_destroy_decompress(&decoder->jpeg);
  if (decoder->file) fclose(decoder->file);
  free(decoder);
}

static bool write_rows(j_compress_ptr jpeg, FILE *file, const uint8_t *rgba, uint32_t width, uint32_t height,
                       bool is_grey) {
  if (setjmp(((errors *)jpeg->err)->escape)) return false;
  jpeg_create_compress(jpeg);
  jpeg_stdio_dest(jpeg, file);
  jpeg->image_width = width;
  jpeg->image_height = height;
  jpeg->input_components = 4;
  jpeg->in_color_space = JCS_EXT_RGBA;
  jpeg_set_defaults(jpeg);
  if (is_grey) jpeg_set_colorspace(jpeg, JCS_GRAYSCALE);
  jpeg_set_quality(jpeg, QUALITY, TRUE);
  // Colour at half resolution would smear coloured text.
  jpeg->comp_info[0].h_samp_factor = jpeg->comp_info[0].v_samp_factor = 1;
  jpeg_start_compress(jpeg, TRUE);
  for (size_t y = 0; y < height; y++) {
    JSAMPROW row = (JSAMPROW)rgba + y * width * 4;
    jpeg_write_scanlines(jpeg, &row, 1);
  }
  jpeg_finish_compress(jpeg);
  return true;
}

uint8_t *pixels_jpeg_encode(const uint8_t *rgba, uint32_t width, uint32_t height, bool is_grey, size_t *size) {
  char *bytes = NULL;
  FILE *file = open_memstream(&bytes, size);
  if (!file) return NULL;
  errors errors;
  struct jpeg_compress_struct jpeg = {.err = prepare(&errors)};
  bool is_written = write_rows(&jpeg, file, rgba, width, height, is_grey);
  jpeg_destroy_compress(&jpeg);
  if (fclose(file) == 0 && is_written) return (uint8_t *)bytes;
  free(bytes);
  return NULL;
}
